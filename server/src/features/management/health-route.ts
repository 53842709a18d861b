import { platformHealth, platformHealthQuery, type PlatformHealth } from '@tern/shared/contract';
import { DAY_SECONDS, HOUR_SECONDS, type HealthDays } from '@tern/shared/domain';
import type { Db } from '../../infra/database';
import type { App } from '../../infra/http';
import type { Services } from '../../infra/services';
import { OPERATOR, requireRole } from '../access';
import { loadDays } from '../observations';
import { listParameters } from '../parameters';
import { currentEvents, getDataset } from '../platforms';
import { describeConnection, describeSensor } from './health';
import { tags } from './route-parts';

/** Hours, quarters of a day, and days. */
const FLAG_PARTS: Record<HealthDays, number> = { 1: 24, 7: 28, 30: 30 };

async function loadHealth(db: Db, platformId: number, days: HealthDays): Promise<PlatformHealth> {
  const end = Math.floor(Date.now() / 1000);
  const range = { start: end - days * DAY_SECONDS, end };
  const times = new Set<number>();
  const parameters: PlatformHealth['parameters'] = [];

  for (const { parameter_id } of await listParameters(db, OPERATOR, {
    platformIds: [platformId],
  })) {
    const wanted = { parameterId: parameter_id, start: range.start, end: end + HOUR_SECONDS };
    const readings = (await loadDays(db, [wanted]))
      .flatMap((day) => day.readings)
      .filter(({ time }) => time > range.start);

    for (const { time } of readings) times.add(time);
    parameters.push({ parameter_id, ...describeSensor(readings, range, FLAG_PARTS[days]) });
  }

  const event = (await currentEvents(db, [platformId])).get(platformId);
  const isDue = event && event.collection_status !== 'inactive';
  const dueFrom = isDue ? Math.floor(Date.parse(event.event_time) / 1000) : null;
  const ordered = [...times].sort((a, b) => a - b);

  return { ...range, ...describeConnection(ordered, range, dueFrom), parameters };
}

export function addHealthRoute(api: App, { db }: Services): void {
  api.get(
    '/v1/obs-health',
    {
      config: { access: 'signed-in' },
      schema: {
        tags,
        summary: "Sum up a platform's reports and quality flags",
        description: 'For the members of the owning group.',
        querystring: platformHealthQuery,
        response: { 200: platformHealth },
      },
    },
    async ({ query, viewer }) => {
      const platform = await getDataset(db, viewer, query.obsDatasetId);

      requireRole(viewer, platform.organization_id, 'member');
      return loadHealth(db, platform.platform_id, query.days);
    },
  );
}
