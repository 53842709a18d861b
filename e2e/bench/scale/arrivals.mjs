import { setTimeout as sleep } from 'node:timers/promises';

/** Twenty times what 300 platforms send when each reports every ten minutes. */
const PUSHES_A_SECOND = 10;

/** Gives the platform a reading of each parameter, and resolves to its time once it is stored. */
export async function pushNow(fleet, platform) {
  const time = Math.floor(Date.now() / 1000);
  const { accepted } = await fleet.push(platform, time);

  if (!accepted) throw new Error(`${platform.org_platform_id} took no new reading`);
  return time;
}

/**
 * Returns the way to do some work while these platforms report in turn. The pushes keep to the
 * clock, so a busy server is not sent fewer.
 */
export function createArrivals(fleet, platforms) {
  let turn = 0;

  return async function whileReadingsArrive(work, afterPush) {
    const pushes = [];
    const startedMs = performance.now();
    const working = work();
    const ended = working.then(() => true);
    const untilNextMs = () =>
      startedMs + (pushes.length * 1000) / PUSHES_A_SECOND - performance.now();

    do {
      const platform = platforms[turn++ % platforms.length];
      const push = pushNow(fleet, platform).then((time) => afterPush?.(platform, time));

      // A failure is thrown below, once the work has ended.
      push.catch(() => {});
      pushes.push(push);
    } while (!(await Promise.race([ended, sleep(Math.max(0, untilNextMs()))])));

    await Promise.all(pushes);
    return working;
  };
}
