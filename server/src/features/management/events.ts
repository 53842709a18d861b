import type { NewPlatformEvent, PlatformEventRecord } from '@tern/shared/contract';
import { DAY_SECONDS, MINUTE_SECONDS } from '@tern/shared/domain';
import { inTransaction, type Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import { defineJob } from '../../infra/jobs';
import type { Services } from '../../infra/services';
import { OPERATOR } from '../access';
import { relabelPeriod } from '../ingest';
import { addPlatformEvent, findPlatforms } from '../platforms';

interface Relabelling {
  platformId: number;
  start: number;
}

export const relabelling = defineJob<Relabelling>('relabel-readings', { timeoutSeconds: 3600 });

/** A device whose clock runs this far ahead still means now. */
const CLOCK_SLACK_SECONDS = 5 * MINUTE_SECONDS;
const MAX_AHEAD_SECONDS = 366 * DAY_SECONDS;
const EARLIEST = new Date('1900-01-01');

function eventTime(sent: string | undefined, now: Date): Date {
  const time = sent ? new Date(sent) : now;
  const aheadSeconds = (time.getTime() - now.getTime()) / 1000;

  if (time < EARLIEST || aheadSeconds > MAX_AHEAD_SECONDS) {
    throw new HttpProblem(422, 'event_time: must be after 1900, and at most a year ahead');
  }
  return aheadSeconds > 0 && aheadSeconds <= CLOCK_SLACK_SECONDS ? now : time;
}

function relabelFrom(trx: Db, { jobs }: Services, platformId: number, time: Date): Promise<void> {
  return jobs.enqueue(trx, relabelling, { platformId, start: Math.floor(time.getTime() / 1000) });
}

/** New readings follow the event at once, and a job revises those that it is dated before. */
export function recordEvent(
  services: Services,
  platformId: number,
  sent: NewPlatformEvent,
): Promise<PlatformEventRecord> {
  const { db, notify } = services;
  const event_time = eventTime(sent.event_time, new Date());

  return inTransaction(db, async (trx) => {
    await relabelFrom(trx, services, platformId, event_time);
    return addPlatformEvent({ db: trx, notify }, platformId, { ...sent, event_time });
  });
}

export function removeEvent(services: Services, platformId: number, id: number): Promise<void> {
  return inTransaction(services.db, async (trx) => {
    const removed = await trx
      .deleteFrom('platform_events')
      .where('platform_id', '=', platformId)
      .where('platform_event_id', '=', id)
      .returning('event_time')
      .executeTakeFirst();
    if (!removed) throw new HttpProblem(404, `This platform has no event with the id ${id}.`);

    await relabelFrom(trx, services, platformId, removed.event_time);
    await services.notify.publish(trx, 'platforms', null);
  });
}

export async function relabel(
  services: Services,
  { platformId, start }: Relabelling,
  signal: AbortSignal,
): Promise<void> {
  const [platform] = await findPlatforms(services.db, OPERATOR, { platformIds: [platformId] });

  if (platform) await relabelPeriod(services, platform, start, signal);
}
