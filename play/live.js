// Joins the tab to a program that runs on this computer.

import { loadFont } from "./painter.js";
import { attach, detach } from "./tab.js";

// It must be running before the program can end, while its file can still be fetched.
const watcher = new Worker("watch.js");
const started = new Promise((done) => (watcher.onmessage = watcher.onerror = done));

await loadFont(await (await fetch("font.ttf")).arrayBuffer());
await started;
watcher.onmessage = () => location.reload();

const socket = new WebSocket(`ws://${location.host}/socket`);
socket.binaryType = "arraybuffer";
socket.onopen = () => {
  const show = attach((line) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(line);
  });
  socket.onmessage = (event) => show(new Uint8Array(event.data));
};
socket.onclose = () => {
  detach("The program has ended. Run it again, and this tab will show it.");
  watcher.postMessage("watch");
};
