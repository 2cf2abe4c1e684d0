// Waits for the next run of the program. It is a worker because browsers slow
// the timers of a tab in the background, and the run would open another.

const INTERVAL = 100;

function look() {
  fetch("watch.js").then(
    () => postMessage("found"),
    () => setTimeout(look, INTERVAL),
  );
}

onmessage = look;
postMessage("started");
