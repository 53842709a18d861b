import { setTimeout as sleep } from 'node:timers/promises';

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/** Asks until the answer is yes, and resolves to the seconds since `startedMs`. */
export async function secondsUntil(isDone, startedMs, limitSeconds) {
  const elapsed = () => (performance.now() - startedMs) / 1000;

  while (!(await isDone())) {
    if (elapsed() > limitSeconds) throw new Error(`Still not done after ${limitSeconds} s`);
    await sleep(250);
  }
  return elapsed();
}

/** Prints a figure, against its target if it has one. A miss is reported, and fails nothing. */
export function report(name, value, unit, target) {
  const verdict =
    target === undefined ? '' : `target ${target} ${unit}: ${value <= target ? 'met' : 'MISSED'}`;

  console.log(`${name.padEnd(56)}${value.toFixed(1).padStart(8)} ${unit.padEnd(4)}${verdict}`);
}
