// want: Line 2: the program never finished
while (frontIsClear) moveForward();
