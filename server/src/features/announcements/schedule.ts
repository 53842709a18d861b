import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Db } from '../../infra/database';
import type { Services } from '../../infra/services';

/** Bounds the harm of an edit that this replica did not hear of, or of a failed query. */
const LONGEST_SLEEP_MS = 60_000;

async function nextChangeMs(db: Db, afterMs: number): Promise<number> {
  const { rows } = await sql<{ next: Date | null }>`
    select min(moment) as next
    from announcements, unnest(array[begin_time, expiration_time]) as moment
    where moment > ${new Date(afterMs)}`.execute(db);

  return rows[0]?.next?.getTime() ?? Infinity;
}

/** Until `stop` aborts, tells every replica whenever an announcement begins or expires. */
export async function watchSchedule(
  { db, notify, log }: Services,
  stop: AbortSignal,
): Promise<void> {
  let toldUntilMs = Date.now();
  let alarm: AbortController | undefined;
  const wake = (): void => alarm?.abort();
  const unsubscribe = notify.subscribe('announcements', wake);

  stop.addEventListener('abort', wake);
  while (!stop.aborted) {
    let sleepMs = LONGEST_SLEEP_MS;

    alarm = new AbortController();
    try {
      const nextMs = await nextChangeMs(db, toldUntilMs);
      const nowMs = Date.now();

      if (nextMs <= nowMs) {
        await notify.publish(db, 'announcements', null);
        toldUntilMs = nowMs;
      }
      sleepMs = Math.max(0, Math.min(sleepMs, nextMs - nowMs));
    } catch (error) {
      log.warn({ err: error }, 'The schedule of announcements could not be read');
    }
    await sleep(sleepMs, undefined, { signal: alarm.signal }).catch(() => undefined);
  }
  unsubscribe();
}
