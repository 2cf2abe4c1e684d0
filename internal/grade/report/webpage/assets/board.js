// Added to the page inside a report: makes the console calls that player.js sends.

{
  const page = /** @type {any} */ (globalThis);
  addEventListener("message", async ({ source, data }) => {
    if (source !== parent) return;
    await page.kindlingReady;
    if (data.world) page.loadGame(data.world);
    for (const { name, args = [] } of data.moves) page[name](...args);
    // Loading skips the animation, and the new game that would follow a win.
    if (data.world || page.gameState().won) page.loadGame(page.gameState());
    if (page.gameState().game === "fireplane") page.pause();
    parent.postMessage(page.gameState(), "*");
  });
}
