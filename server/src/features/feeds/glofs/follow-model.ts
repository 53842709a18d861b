import { DAY_SECONDS, MINUTE_SECONDS } from '@tern/shared/domain';
import { errorMessage } from '../../../infra/errors';
import type { HttpClient } from '../../../infra/http-client';
import type { ModelName, Run } from '../../forecast';
import type { FeedContext } from '../feed';
import type { Task } from '../schedule';
import { catalogPath, readCatalog, type ListedFile } from './catalog';
import { planRuns, type WantedRun } from './plan';

const POLL_SECONDS = 10 * MINUTE_SECONDS;

/** No more files come to a day's folder this long after the day began. */
const SETTLED_SECONDS = 2 * DAY_SECONDS;

export interface Follower {
  /** Reads the model's catalogues. */
  poll(): Task;
  wanted(published: Run[]): WantedRun[];
}

export function followModel(context: FeedContext, client: HttpClient, model: ModelName): Follower {
  const { services, report, now, signal } = context;
  const { forecastRetentionDays, glofsForecastHours: forecastHours } = services.settings;
  const oldest = (): number => now() - forecastRetentionDays * DAY_SECONDS;
  const days = new Map<number, { files: ListedFile[]; isSettled: boolean }>();
  let dueAt = 0;

  async function listDay(day: number): Promise<void> {
    const reply = await client.get(catalogPath(model, day), { signal });
    const files = reply.kind === 'content' ? readCatalog(String(reply.body), model, day) : [];

    days.set(day, { files, isSettled: files.length > 0 && now() - day > SETTLED_SECONDS });
  }

  /** Newest day first, so that a past day that fails does not hold the newest run up. */
  async function run(): Promise<void> {
    const today = Math.floor(now() / DAY_SECONDS) * DAY_SECONDS;
    const isKept = (day: number): boolean => day + DAY_SECONDS > oldest();

    for (const day of days.keys()) if (!isKept(day)) days.delete(day);
    for (let day = today; isKept(day); day -= DAY_SECONDS) {
      if (days.get(day)?.isSettled) continue;

      await listDay(day).catch((cause: unknown) => {
        throw new Error(`${catalogPath(model, day)}: ${errorMessage(cause)}`, { cause });
      });
    }

    dueAt = now() + POLL_SECONDS;
    if (wanted([]).length > 0) await report.success();
    else await report.error(`${model}: no complete run is listed`);
  }

  function wanted(published: Run[]): WantedRun[] {
    const listed = [...days.values()].flatMap(({ files }) => files);

    return planRuns(model, listed, published, { oldest: oldest(), forecastHours });
  }

  return { wanted, poll: () => ({ name: model, dueAt, pending: dueAt === 0 ? 1 : 0, run }) };
}
