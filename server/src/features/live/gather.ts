/** After a quiet spell, only long enough for the notices of one change to go together. */
const GATHER_MS = 50;
/** Each batch is a write to every open stream. */
const BATCH_PAUSE_MS = 500;
/** Every page that shows a thing refetches when it is named, and a back-fill commits many times a second. */
const REPEAT_PAUSE_MS = 1000;

export interface Gatherer<Key> {
  add(key: Key): void;
  stop(): void;
}

/** Hands on what is added: in at most two batches a second, and each key at most once a second. */
export function gather<Key>(handOn: (keys: Key[]) => void): Gatherer<Key> {
  const waiting = new Set<Key>();
  let last = { keys: new Set<Key>(), atMs: -Infinity };
  let timer: NodeJS.Timeout | undefined;

  function flush(): void {
    const atMs = performance.now();
    const isResting = (key: Key): boolean =>
      atMs - last.atMs < REPEAT_PAUSE_MS && last.keys.has(key);
    const due = [...waiting].filter((key) => !isResting(key));

    for (const key of due) waiting.delete(key);
    last = { keys: new Set(due), atMs };
    timer = undefined;

    if (waiting.size > 0) flushSoon();
    if (due.length > 0) handOn(due);
  }

  function flushSoon(): void {
    timer ??= setTimeout(
      flush,
      Math.max(GATHER_MS, last.atMs + BATCH_PAUSE_MS - performance.now()),
    );
  }

  return {
    add(key) {
      waiting.add(key);
      flushSoon();
    },
    stop: () => clearTimeout(timer),
  };
}
