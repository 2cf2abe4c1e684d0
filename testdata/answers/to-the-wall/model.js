while (frontIsClear()) {
  moveForward();
}
