for (let stair = 0; stair < 6; stair++) {
  moveForward();
  turnLeft();
  moveForward();
  turnRight();
}
