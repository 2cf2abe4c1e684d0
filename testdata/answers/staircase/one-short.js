// want: the robot is on [5,1], but should be on [6,0]
for (let stair = 0; stair < 5; stair++) {
  moveForward();
  turnLeft();
  moveForward();
  turnRight();
}
