// want: Line 2: the program crashed at moveForward
while (frontIsClear) moveForward();
