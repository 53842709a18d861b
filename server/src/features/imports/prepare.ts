import type { ImportQuery, ImportResult } from '@tern/shared/contract';
import { isSampledSite, platformTypeGroup } from '@tern/shared/domain';
import { inTransaction } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import type { Viewer } from '../access';
import type { Platform } from '../platforms';
import { Preview } from './preview';
import type { ReadingThread } from './reading-thread';
import { toReport } from './records';
import { chooseRouting } from './routing';
import { changesBetween } from './setting-changes';
import { loadSettings, saveSettings, withGiven } from './settings';
import { settleSites } from './site-platforms';
import type { Taker } from './survey/levels';
import type { ImportRow, Plan } from './tables';
import { takeStep } from './take-step';
import { newTally } from './tally';

/** Who sends a file to which platform, and what they ask for. */
export interface Sending {
  viewer: Viewer;
  platform: Platform;
  query: ImportQuery;
}

function takerOf({ platform_type }: Platform, { sites }: ImportQuery): Taker {
  if (sites || isSampledSite(platform_type)) return 'samples';

  return platformTypeGroup(platform_type) === 'moving' ? 'moving' : 'fixed';
}

/** Reads the whole file, and stores nothing. Throws if it cannot be imported as asked. */
export async function checkFile(
  { db, settings }: Services,
  thread: ReadingThread,
  { viewer, platform, query }: Sending,
  spooled: string,
): Promise<Plan> {
  const options = withGiven(await loadSettings(db, platform.platform_id), query);
  const target = { taker: takerOf(platform, query), site: query.site };
  const { sites, ...file } = await thread.check({ options, target });

  if (file.simulated && settings.kind === 'real') {
    throw new HttpProblem(
      422,
      'The file holds simulated data, which is never mixed with real data.',
    );
  }
  return {
    spooled,
    options,
    target,
    file,
    ...(await chooseRouting(db, viewer, platform, sites, query)),
  };
}

export async function dryRun(
  services: Services,
  thread: ReadingThread,
  { platform }: Sending,
  plan: Plan,
): Promise<ImportResult> {
  const tally = newTally(plan.file.missing);
  const run = { plan, tally, obsDatasetId: platform.obs_dataset_id, options: { dryRun: true } };
  const preview = new Preview();

  await thread.read(plan, 0, async (batch) => {
    for (const { series } of await takeStep(services, run, batch)) {
      series.forEach((one) => preview.add(one));
    }
  });
  return { import_id: null, dry_run: true, ...toReport(plan, tally), preview: preview.series };
}

/** Records the import, makes its new sites, and remembers how its file is read. */
export function beginImport(
  { db, notify }: Services,
  { viewer, platform, query }: Sending,
  plan: Plan,
): Promise<ImportRow> {
  const { platform_id } = platform;

  return inTransaction(db, async (trx) => {
    const remembered = await loadSettings(trx, platform_id);
    const settings = withGiven(remembered, query);

    await saveSettings(trx, platform_id, settings);

    const row = await trx
      .insertInto('imports')
      .values({
        platform_id,
        user_id: viewer.userId,
        ingest_key_id: viewer.ingestKey?.id,
        filename: query.filename,
        changed_settings: JSON.stringify(changesBetween(remembered, settings)),
        plan: JSON.stringify(plan),
        tally: JSON.stringify(newTally(plan.file.missing)),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    if (plan.by !== 'sites') return row;

    const sites = await settleSites({ db: trx, notify }, row.import_id, platform, plan.sites);
    return trx
      .updateTable('imports')
      .set({ plan: JSON.stringify({ ...plan, sites }) })
      .where('import_id', '=', row.import_id)
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}
