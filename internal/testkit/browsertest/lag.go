package browsertest

import (
	"os"
	"time"
)

// lag names what to hold back, as a busy machine may, so that a test with a race loses it every time.
var lag = os.Getenv("KINDLING_LAG")

// lateFrames shows each display frame 150 ms late.
const lateFrames = `{
	const [request, later] = [requestAnimationFrame.bind(window), setTimeout.bind(window)];
	const waiting = new Map();
	let [count, due] = [0, false];
	const show = (time) => {
		due = false;
		for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(time);
	};
	window.requestAnimationFrame = (callback) => {
		if (!due) later(() => request(show), 150);
		due = true;
		waiting.set(++count, callback);
		return count;
	};
	window.cancelAnimationFrame = (id) => waiting.delete(id);
}`

// lateWorkers delivers each message from a worker 150 ms late.
const lateWorkers = `{
	const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
	const [later, terminate] = [setTimeout.bind(window), Worker.prototype.terminate];
	Worker.prototype.terminate = function () {
		this.ended = true;
		terminate.call(this);
	};
	Object.defineProperty(Worker.prototype, "onmessage", {
		set(listener) {
			set.call(this, listener && ((event) => later(() => this.ended || listener(event), 150)));
		},
	});
}`

// lateFiles takes 400 ms longer to read a part of the page, or a user's file.
const lateFiles = `{
	const later = setTimeout.bind(window);
	for (const reader of [Response.prototype, Blob.prototype]) {
		for (const name of ["arrayBuffer", "bytes", "json", "text"].filter((name) => name in reader)) {
			const read = reader[name];
			reader[name] = function () {
				return read.call(this).finally(() => new Promise((resolve) => later(resolve, 400)));
			};
		}
	}
}`

func (tab *Tab) lagThePage() {
	if script := map[string]string{"frames": lateFrames, "workers": lateWorkers, "files": lateFiles}[lag]; script != "" {
		tab.BeforeLoad(script)
	}
}

// lagTheTest lets the page's clock run on before the test looks, or in the middle of a click.
func lagTheTest() {
	if lag == "test" {
		time.Sleep(time.Second)
	}
}
