// Added to the page inside a report: makes the calls that player.js sends, and answers each.

{
  const page = /** @type {any} */ (globalThis);
  addEventListener("message", async ({ source, data, ports }) => {
    if (source !== parent) return;
    await page.kindlingReady;
    ports[0].postMessage(page.kindlingReplay[data.name](...data.args));
  });
}
