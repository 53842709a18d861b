import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

export const run = promisify(execFile);

export const BENCH_BUOY = {
  org_platform_id: 'bench',
  platform_name: 'Bench Buoy',
  platform_type: 'moored_buoy',
  latitude: 43,
  longitude: -87,
};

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

export async function residentMegabytes(pid) {
  return Number((await run('ps', ['-o', 'rss=', '-p', String(pid)])).stdout) / 1024;
}

/** Does the work while using the site five times a second, and watching the server's memory. */
export async function watchDuring(server, work, path = 'v2/obs-latest') {
  const restingMegabytes = await residentMegabytes(server.pid);
  const startedMs = performance.now();
  const working = work();
  const ended = working.then(() => true);
  const waitsMs = [];
  let peakMegabytes = restingMegabytes;

  do {
    const askedMs = performance.now();

    await server.call(path);
    waitsMs.push(performance.now() - askedMs);
    peakMegabytes = Math.max(peakMegabytes, await residentMegabytes(server.pid));
  } while (!(await Promise.race([ended, sleep(200)])));

  return {
    result: await working,
    seconds: (performance.now() - startedMs) / 1000,
    restingMegabytes,
    extraMegabytes: peakMegabytes - restingMegabytes,
    waitsMs,
  };
}

function print(name, value, unit, verdict) {
  const figure = value.toFixed(unit === 'x' ? 2 : 1);

  console.log(`${name.padEnd(56)}${figure.padStart(8)} ${unit.padEnd(4)}${verdict}`);
}

const verdictOf = (isMet) => (isMet ? 'met' : 'MISSED');

/** Prints a figure, against its target if it has one. A miss is reported, and fails nothing. */
export function report(name, value, unit, target) {
  const verdict = `target ${target} ${unit}: ${verdictOf(value <= target)}`;

  print(name, value, unit, target === undefined ? '' : verdict);
}

/** The same where more is better. A ratio's unit is `x`. */
export function reportAtLeast(name, value, unit, target) {
  print(name, value, unit, `target at least ${target} ${unit}: ${verdictOf(value >= target)}`);
}
