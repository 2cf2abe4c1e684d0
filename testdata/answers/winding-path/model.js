while (!fireAhead()) {
  if (frontIsClear()) {
    moveForward();
  } else {
    turnLeft();
    if (!frontIsClear()) {
      turnRight();
      turnRight();
    }
  }
}
drop();
