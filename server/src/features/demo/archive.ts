import { DAY_SECONDS } from '@tern/shared/domain';
import type { FeedContext, Task } from '../feeds';
import { createReporter, type Reporter } from './reports';
import type { Seeded } from './seed';
import { storeSpan } from './store-span';

const ARCHIVED = 'archive/';

/** An archive is brought up to date this often, which also closes the hole that a long stop leaves. */
const REFRESH_SECONDS = 14 * DAY_SECONDS;

/** New Year's Day, so that each earlier year is whole. */
export function archiveStart(now: number, years: number): number {
  return Date.UTC(new Date(now * 1000).getUTCFullYear() - years, 0, 1) / 1000;
}

/** Some of the platform's own reports, with some of their readings. */
function coarseReporter({ member }: Seeded, firstStart: number): Reporter {
  const { intervalMinutes, keeps, months } = { ...member, ...member.archive };
  const reporter = createReporter({ ...member, intervalMinutes }, firstStart);

  return {
    ...reporter,
    reportsIn: (span) =>
      reporter
        .reportsIn(span)
        .filter(({ time }) => months?.includes(new Date(time * 1000).getUTCMonth() + 1) ?? true)
        .map((report) => ({
          ...report,
          samples: report.samples.filter((one) => keeps?.test(one.standardName) ?? true),
        })),
  };
}

/** Lists the work of filling in earlier years, up to where the full history begins. */
export async function openArchives(
  { services, cursors, now }: FeedContext,
  fleet: Seeded[],
  { firstStart, horizon }: { firstStart: number; horizon: () => number },
): Promise<() => Task[]> {
  const years = services.settings.demoArchiveYears;
  const archivedUntil = await cursors.load<number>(ARCHIVED);

  function plan(seeded: Seeded): Task {
    const { id } = seeded.member;
    const after = Math.max(archivedUntil.get(id) ?? 0, archiveStart(now(), years));
    const until = horizon();
    const isDue = until - after >= REFRESH_SECONDS;

    async function run(): Promise<void> {
      const reporter = coarseReporter(seeded, firstStart);

      await storeSpan(services, { ...seeded, reporter }, { after, until });
      await cursors.save(ARCHIVED + id, until);
      archivedUntil.set(id, until);
    }

    return { name: `${id} archive`, dueAt: isDue ? 0 : Infinity, pending: Number(isDue), run };
  }

  return () => fleet.filter(({ member }) => member.archive && years > 0).map(plan);
}
