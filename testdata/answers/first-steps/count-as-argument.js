// want: Line 2: moveForward() takes 0 arguments, but got 1: 3
moveForward(3);
