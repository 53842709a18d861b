import type { RejectedLine } from '@tern/shared/contract';
import { DAY_SECONDS } from '@tern/shared/domain';
import { sql } from 'kysely';
import type { Db } from '../../infra/database';
import type { Services } from '../../infra/services';
import { ingestSeries, type IngestOptions } from '../ingest';
import type { ReadBatch } from '../readers';
import { sortBatch, type Delivery } from './sort-batch';
import type { Plan } from './tables';
import { addRejections, type Tally } from './tally';

export interface Run {
  plan: Plan;
  /** The dataset that the file was sent to. */
  obsDatasetId: number;
  tally: Tally;
  options: IngestOptions;
}

/** Before the readings, so that they never show with a time of day. */
async function markDates(db: Db, importId: number, delivery: Delivery): Promise<void> {
  const times = [...new Set(delivery.series.flatMap((series) => series.times))];

  await sql`
    insert into sample_details (platform_id, time, date_only, import_id)
    select platform_id, time, true, ${importId}
    from platforms, unnest(${times}::bigint[]) as time
    where obs_dataset_id = ${delivery.obsDatasetId}
    on conflict do nothing
  `.execute(db);
}

async function keepOwnDepths(db: Db, importId: number, delivery: Delivery): Promise<void> {
  const samples = delivery.series.flatMap((series) => series.ownDepths ?? []);
  if (samples.length === 0) return;

  await sql`
    insert into sample_details (platform_id, time, depth, date_only, import_id)
    select distinct platform_id, time, depth, ${delivery.isDateOnly}::boolean, ${importId}::integer
    from platforms, unnest(
      ${samples.map(([time]) => time)}::bigint[],
      ${samples.map(([, meters]) => meters)}::float8[]
    ) as sample (time, depth)
    where obs_dataset_id = ${delivery.obsDatasetId}
    on conflict do nothing
  `.execute(db);
}

/** Today's date is stored at noon, and is not in the future in the morning. */
function allowingNoon(services: Services): Services {
  const maxFutureSeconds = services.settings.maxFutureSeconds + DAY_SECONDS / 2;

  return { ...services, settings: { ...services.settings, maxFutureSeconds } };
}

async function deliver(services: Services, run: Run, delivery: Delivery): Promise<RejectedLine[]> {
  const { obsDatasetId, isDateOnly, series } = delivery;
  const { tally, options } = run;

  if (isDateOnly && options.importId) await markDates(services.db, options.importId, delivery);
  if (options.importId) await keepOwnDepths(services.db, options.importId, delivery);

  const result = await ingestSeries(
    isDateOnly ? allowingNoon(services) : services,
    obsDatasetId ?? run.obsDatasetId,
    series,
    { ...options, asIfEmpty: obsDatasetId === null },
  );

  tally.accepted += result.accepted;
  tally.duplicates += result.duplicates;
  tally.replaced += result.replaced;
  tally.missing += result.missing;

  const lines = result.rejected.length > 0 ? series.flatMap((one) => one.lines) : [];
  return result.rejected.map(({ index, reason }) => ({ line: lines[index] ?? 0, reason }));
}

/** Puts one batch through ingest, and counts it. Says what it delivered. */
export async function takeStep(
  services: Services,
  run: Run,
  batch: ReadBatch,
): Promise<Delivery[]> {
  const { deliveries, rejected } = sortBatch(batch, run.plan, run.obsDatasetId);
  const values = batch.series.reduce((sum, { times }) => sum + times.length, 0);
  const rejections = [rejected];

  for (const delivery of deliveries) rejections.push(await deliver(services, run, delivery));

  addRejections(run.tally, rejections.flat());
  run.tally.steps += 1;
  run.tally.progress = Math.min(1, run.tally.progress + values / (run.plan.file.values || 1));
  return deliveries;
}
