import { DAY_SECONDS, HOUR_SECONDS, MINUTE_SECONDS, toIsoTime } from '@tern/shared/domain';
import pLimit from 'p-limit';
import { ingestSeries } from '../../ingest';
import type { Platform } from '../../platforms';
import { connect } from '../connect';
import {
  followSpans,
  inTurn,
  startCoverage,
  type Coverage,
  type Pace,
  type Span,
  type SpanTasks,
} from '../coverage';
import type { Feed } from '../feed';
import { reportProblems } from '../problems';
import { scheduleTasks } from '../schedule';
import { ensureGaugePlatform } from './gauge-platform';
import { readFailure, readGauges, readLevels, type Gauge } from './replies';

export const LIST_PATH = '/mdapi/prod/webapi/stations.json';
const LIST_CURSOR = 'list';
const GAUGE_CURSOR = 'gauge/';
const HISTORY_SECONDS = 45 * DAY_SECONDS;

/** Levels come every 6 minutes. A month's are verified, and may change, in the month after it. */
const PACE: Pace = {
  poll: 12 * MINUTE_SECONDS,
  overlap: HOUR_SECONDS,
  recent: DAY_SECONDS,
  slice: 30 * DAY_SECONDS,
  reviews: [
    { every: 7 * DAY_SECONDS, reach: 75 * DAY_SECONDS },
    { every: 6 * HOUR_SECONDS, reach: 3 * DAY_SECONDS },
  ],
};

export function levelsPath({ id }: Gauge, [from, to]: Span): string {
  const stamp = (time: number): string =>
    toIsoTime(time).slice(0, 16).replaceAll('-', '').replace('T', '%20');
  const fixed =
    'product=water_level&datum=IGLD&time_zone=gmt&units=metric&format=json&application=Tern';

  return `/api/prod/datagetter?station=${id}&${fixed}&begin_date=${stamp(from)}&end_date=${stamp(to)}`;
}

/** The Great Lakes water levels of NOAA's CO-OPS. */
export const coopsFeed: Feed = {
  name: 'coops',

  async open(context) {
    const { services, cursors, report, now, signal } = context;
    const { settings } = services;
    const client = connect(settings, {
      baseUrl: settings.coopsUrl,
      readFailure,
      throttleStatus: 403,
    });
    const saved = await cursors.load<Coverage>(GAUGE_CURSOR);
    const followers = new Map<string, () => SpanTasks>();
    // One reply is stored while the next is fetched, which leaves the database free for visitors.
    const oneAtATime = pLimit(1);

    // The last list serves until a new one comes.
    let [gauges = []] = (await cursors.load<Gauge[]>(LIST_CURSOR)).values();
    let listDueAt = 0;

    async function readList(): Promise<void> {
      const reply = await client.get(LIST_PATH, { signal });

      if (reply.kind !== 'content') throw new Error('status 404 Not Found');

      const list = readGauges(reply.body.toString());

      gauges = list.gauges;
      await cursors.save(LIST_CURSOR, gauges);
      await reportProblems(report, LIST_PATH, list.problems);
      listDueAt = now() + DAY_SECONDS;
    }

    function follow(gauge: Gauge): () => SpanTasks {
      const name = `station ${gauge.id}`;
      let platform: Platform | undefined;

      async function fetch(span: Span): Promise<number[]> {
        const reply = await client.get(levelsPath(gauge, span), { signal });
        const { times, values, problems } =
          reply.kind === 'content'
            ? readLevels(reply.body.toString())
            : { times: [], values: [], problems: [] };

        if (times.length > 0) {
          const standardName = 'water_surface_height_above_reference_datum';
          const { rejected } = await oneAtATime(async () => {
            platform ??= await ensureGaugePlatform(services, gauge);
            return ingestSeries(services, platform.obs_dataset_id, [
              { standardName, unit: 'meters', times, values },
            ]);
          });

          await reportProblems(
            report,
            name,
            rejected.map(({ reason }) => reason),
          );
        }
        await reportProblems(report, name, problems);
        await report.success();
        return times;
      }

      return followSpans({
        name,
        pace: PACE,
        coverage: saved.get(gauge.id) ?? startCoverage(Math.floor(now()) - HISTORY_SECONDS),
        now,
        fetch,
        save: (coverage) => cursors.save(GAUGE_CURSOR + gauge.id, coverage),
      });
    }

    function tasksOf(gauge: Gauge): SpanTasks {
      const follower = followers.get(gauge.id) ?? follow(gauge);

      followers.set(gauge.id, follower);
      return follower();
    }

    return scheduleTasks(context, () => [
      { name: LIST_PATH, dueAt: listDueAt, pending: Number(gauges.length === 0), run: readList },
      ...inTurn(gauges.map(tasksOf)),
    ]);
  },
};
