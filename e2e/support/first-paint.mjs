/** Runs in the page. Each number in view that is set as a reading, with the middle of its box. */
function readingsInView() {
  return [...this.querySelectorAll('.sheet a, .value')]
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 0)
    .map(({ element, box }) => ({
      name: element.ariaLabel,
      text: element.textContent,
      x: box.x + box.width / 2,
      y: box.y + box.height / 2,
    }))
    .filter(({ x, y }) => x > 0 && x < innerWidth && y > 0 && y < innerHeight);
}

/** The markers and readings in the server's picture. Only DevTools can look inside its closed shadow root. */
export async function paintedReadings(page) {
  const devTools = await page.context().newCDPSession(page);
  const { result: host } = await devTools.send('Runtime.evaluate', {
    expression: "document.getElementById('first-paint')",
  });
  if (!host.objectId) return [];

  const { node } = await devTools.send('DOM.describeNode', {
    objectId: host.objectId,
    pierce: true,
  });
  const { object: root } = await devTools.send('DOM.resolveNode', {
    backendNodeId: node.shadowRoots[0].backendNodeId,
  });
  const { result } = await devTools.send('Runtime.callFunctionOn', {
    objectId: root.objectId,
    functionDeclaration: String(readingsInView),
    returnByValue: true,
  });

  await devTools.detach();
  return result.value;
}
