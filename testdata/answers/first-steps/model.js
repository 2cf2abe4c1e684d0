moveForward();
moveForward();
moveForward();
