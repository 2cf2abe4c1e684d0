function pilot({ plane, fires, ticks }) {
  const distance = fires[0].x - plane.x;
  if (Math.abs(distance) <= 12 && ticks % 7 === 0) return "down";
  return distance > 0 ? "right" : "left";
}
