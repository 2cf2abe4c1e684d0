moveForward();
pick();
moveForward();
moveForward();
turnLeft();
moveForward();
moveForward();
drop();
