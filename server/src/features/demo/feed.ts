import { DAY_SECONDS, HOUR_SECONDS, MINUTE_SECONDS } from '@tern/shared/domain';
import { scheduleTasks, type Feed, type FeedContext, type Task } from '../feeds';
import { deleteReadingsBefore } from '../observations';
import { seedMarkerIcon } from './marker-icon';
import { deleteSampleDetailsBefore } from '../platforms';
import { archiveStart, openArchives } from './archive';
import { annotate } from './annotations';
import { seedAnnouncements } from './announcements';
import { seedBusinesses } from './businesses';
import { seedDatasets } from './datasets/seed';
import { iceReporting } from './ice-reports';
import { NO_PROGRESS, daysLeft, stepBack, stepForward, type Progress, type Step } from './progress';
import { seedFleet, type Seeded } from './seed';
import { hideParameter, storeSpan } from './store-span';

const HISTORY_DAYS = 30;

/** Enough for a platform's usual interval to be known from the first moment. */
const FIRST_REPORTS = 6;

const FIRST_START = 'first-start';
const PROGRESS = 'platform/';

async function loadFirstStart({ cursors, now }: FeedContext): Promise<number> {
  const [saved = Math.floor(now())] = (await cursors.load<number>(FIRST_START)).values();

  await cursors.save(FIRST_START, saved);
  return saved;
}

function pruning({ services, now }: FeedContext, fleet: Seeded[]): () => Task {
  const { demoRetentionDays, demoArchiveYears } = services.settings;
  let dueAt = 0;

  async function prune(some: Seeded[], before: number): Promise<void> {
    const platforms = some.map(({ platform }) => platform);
    const midnight = before - (before % DAY_SECONDS);

    await deleteReadingsBefore(
      services,
      platforms.map((one) => one.obs_dataset_id),
      midnight,
    );
    await deleteSampleDetailsBefore(
      services.db,
      platforms.map((one) => one.platform_id),
      midnight,
    );
  }

  async function run(): Promise<void> {
    const recent = Math.floor(now()) - demoRetentionDays * DAY_SECONDS;
    const archived = demoArchiveYears > 0 ? archiveStart(now(), demoArchiveYears) : recent;

    await prune(
      fleet.filter(({ member }) => !member.archive),
      recent,
    );
    await prune(
      fleet.filter(({ member }) => member.archive),
      Math.min(archived, recent),
    );
    dueAt = now() + HOUR_SECONDS;
  }

  return () => ({ name: 'old readings', dueAt, pending: 0, run });
}

/** Invented platforms whose simulated readings arrive as real ones would. */
export const demoFeed: Feed = {
  name: 'demo',

  async open(context) {
    const { services, cursors, report } = context;
    const now = (): number => Math.floor(context.now());
    const historyDays = Math.min(HISTORY_DAYS, services.settings.demoRetentionDays);
    const horizon = (): number => now() - historyDays * DAY_SECONDS;

    const firstStart = await loadFirstStart(context);
    const fleet = await seedFleet(services, firstStart);
    const archiveTasks = await openArchives(context, fleet, { firstStart, horizon });
    await seedMarkerIcon(services);
    await seedDatasets(services);
    await seedBusinesses(context);
    await seedAnnouncements(services, firstStart);
    const progressById = await cursors.load<Progress>(PROGRESS);
    const pruneTask = pruning(context, fleet);
    const iceTask = iceReporting(context);

    async function take(seeded: Seeded, { span, progress }: Step): Promise<void> {
      const { id } = seeded.member;

      await storeSpan(services, seeded, span);
      if (!progressById.has(id)) await hideParameter(services, seeded);
      if (!progressById.has(id)) await annotate(services, seeded);

      await cursors.save(PROGRESS + id, progress);
      progressById.set(id, progress);
      await report.success();
    }

    /** `reaches` is the newest time that the task would store. `pending` counts days. */
    function plan(seeded: Seeded): Task & { reaches: number } {
      const { member, reporter } = seeded;
      const progress = progressById.get(member.id) ?? NO_PROGRESS;
      const dueAt = reporter.nextTime(progress.until);
      const [unfilled] = progress.backlog;

      if (unfilled && dueAt > now()) {
        const run = (): Promise<void> => take(seeded, stepBack(progress, now(), horizon()));
        return {
          name: member.id,
          dueAt: 0,
          pending: daysLeft(progress),
          reaches: unfilled.until,
          run,
        };
      }

      const newestSeconds = FIRST_REPORTS * member.intervalMinutes * MINUTE_SECONDS;
      const newest = { after: Math.min(now(), reporter.life.until) - newestSeconds, until: now() };
      const step = stepForward(progress, newest, horizon());
      const pending = dueAt < newest.after ? 1 + daysLeft(step.progress) : daysLeft(progress);

      return { name: member.id, dueAt, pending, reaches: now(), run: () => take(seeded, step) };
    }

    return scheduleTasks(context, () => [
      iceTask(),
      ...fleet.map(plan).sort((a, b) => b.reaches - a.reaches),
      ...archiveTasks(),
      pruneTask(),
    ]);
  },
};
