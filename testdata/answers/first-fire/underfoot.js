// want: the robot was standing on the object
moveForward();
moveForward();
pick();
