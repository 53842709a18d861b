/** Runs in the page. What moves in the frame that takes the picture away was never seen in its old place. */
function record() {
  let uncoveredAt = Infinity;

  const removal = new MutationObserver(() => {
    if (performance.getEntriesByName('tern:handover').length === 0) return;

    removal.disconnect();
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();

      port1.onmessage = () => (uncoveredAt = performance.now());
      port2.postMessage('painted');
    });
  });

  removal.observe(document, { childList: true, subtree: true });
  globalThis.shifts = [];
  new PerformanceObserver((list) => {
    for (const { value, startTime, sources } of list.getEntries()) {
      const moved = sources.map(({ node }) => node?.textContent?.slice(0, 40));

      globalThis.shifts.push({ value, moved, isLate: startTime > uncoveredAt });
    }
  }).observe({ type: 'layout-shift', buffered: true });
}

/** Returns a reader of the page's layout shifts. A late one came after the server's picture left. */
export async function watchShifts(page) {
  await page.addInitScript(record);

  return () => page.evaluate(() => globalThis.shifts);
}

/** It is never less than the visit's CLS. */
export function sumOf(shifts) {
  return shifts.reduce((sum, { value }) => sum + value, 0);
}
