// want: still burning
function pilot() {
  return "down";
}
