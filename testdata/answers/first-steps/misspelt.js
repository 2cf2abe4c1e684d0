// want: Line 3: moveForwrd is not defined; did you mean moveForward?
moveForward();
moveForwrd();
moveForward();
