// The other end of a Background: it takes the program, says that it is ready, and then answers calls.

import { messageOf } from "../dom.js";
import { call, startGo } from "../go.js";

onmessage = async ({ data }) => {
  try {
    const reply = data instanceof WebAssembly.Module ? await startGo(data) : call(data.name, ...data.args);
    postMessage({ reply });
  } catch (error) {
    postMessage({ error: messageOf(error) });
  }
};
