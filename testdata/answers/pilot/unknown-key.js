// want: must return "left", "right", "down" or nothing
function pilot({ plane, fires, drops }) {
  const coming = (fire) => drops.filter((drop) => Math.abs(drop.x - fire.x) <= 12).length;
  const fire = fires.find((f) => coming(f) < f.intensity + 1);
  if (!fire) return null;
  const distance = fire.x - plane.x;
  if (Math.abs(distance) <= 12) return "drop";
  return distance > 0 ? "right" : "left";
}
