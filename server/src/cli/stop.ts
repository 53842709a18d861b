const SIGNALS = ['SIGINT', 'SIGTERM'] as const;
const STOP_DEADLINE_MS = 20_000;
/** Under npm, one Ctrl+C arrives twice: from the terminal, and passed on by the parent. */
const SAME_KEYPRESS_MS = 1000;

function abandon(cause: string): never {
  console.error(`tern: ${cause} Committed data is safe.`);
  process.exit(1);
}

/** Resolves at the first signal. A later one, or a stop that drags on, ends the process at once. */
export function stopRequested(drainMs: number): Promise<undefined> {
  let firstAt: number | undefined;

  return new Promise((resolve) => {
    const onSignal = (): void => {
      firstAt ??= Date.now();
      if (Date.now() - firstAt > SAME_KEYPRESS_MS) abandon('Stopped without waiting.');

      setTimeout(
        () => abandon('Work in hand did not stop in time.'),
        drainMs + STOP_DEADLINE_MS,
      ).unref();
      resolve(undefined);
    };

    for (const signal of SIGNALS) process.on(signal, onSignal);
  });
}
