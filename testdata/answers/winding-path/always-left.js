// want: the program never finished
while (!fireAhead()) {
  if (frontIsClear()) moveForward();
  else turnLeft();
}
drop();
