import type { IngestResult, Parameter } from '@tern/shared/contract';
import { requireRoom } from '../../infra/folder/room';
import type { Services } from '../../infra/services';
import { OPERATOR } from '../access';
import {
  addCounts,
  countBatch,
  inOrder,
  noCounts,
  planBatches,
  withReadingsLock,
} from '../observations';
import { listParameters, registerParameters } from '../parameters';
import { getDataset, loadCollectionStatus, type Platform } from '../platforms';
import { saveBuoyFix } from './buoy-fix';
import { commitBatch, commitTrack, type CommitOptions, type Writer } from './commit';
import { missingCurrents } from './derive-currents';
import { addPushed, addSeries, type SeriesInput } from './entries';
import { Intake, sensorKey } from './intake';

type IngestServices = Writer & Pick<Services, 'settings'>;

export interface IngestOptions extends CommitOptions {
  /** Gives the same counts and rejections, and writes nothing. */
  dryRun?: boolean;
  /** In a dry run: counts as for a platform like this one that has no readings yet. */
  asIfEmpty?: boolean;
}

async function parametersOf({ db }: Writer, platform: Platform): Promise<Map<string, Parameter>> {
  const parameters = await listParameters(db, OPERATOR, { platformIds: [platform.platform_id] });

  return new Map(parameters.map((parameter) => [sensorKey(parameter), parameter]));
}

/** The one way in: check and convert, register new parameters, flag, and store. */
async function run(
  services: IngestServices,
  obsDatasetId: number,
  fill: (intake: Intake) => void,
  options: IngestOptions = {},
): Promise<IngestResult> {
  const { db, notify, settings } = services;
  const nowSeconds = Date.now() / 1000;
  const platform = await getDataset(db, OPERATOR, obsDatasetId);
  const statusAt = await loadCollectionStatus(db, platform.platform_id);
  const isBlank = options.dryRun && options.asIfEmpty;
  let parameters = isBlank ? new Map<string, Parameter>() : await parametersOf(services, platform);

  const intake = new Intake(
    { type: platform.platform_type, statusAt, sensors: [...parameters.values()] },
    { nowSeconds, maxFutureSeconds: settings.maxFutureSeconds },
    options.importId,
  );
  fill(intake);
  if (!options.dryRun && !settings.databaseUrl) await requireRoom(settings);

  const unknown = intake.series
    .map((one) => one.sensor)
    .filter((s) => !parameters.has(sensorKey(s)));

  unknown.push(...missingCurrents([...parameters.values(), ...unknown]));
  if (unknown.length > 0 && !options.dryRun) {
    // Under the lock, as two pushes that register in different orders would deadlock.
    await withReadingsLock(db, platform.platform_id, (trx) =>
      registerParameters({ db: trx, notify }, platform.platform_id, unknown),
    );
    parameters = await parametersOf(services, platform);
  }

  const counts = noCounts();
  const series = intake.series.flatMap(({ sensor, readings: sent }) => {
    const parameter = parameters.get(sensorKey(sensor));
    const { readings, ...repeats } = inOrder(sent);

    addCounts(counts, repeats);
    if (parameter) return { parameterId: parameter.parameter_id, readings };
    if (!options.dryRun) throw new Error(`${sensor.standard_name} was removed during ingest`);

    counts.accepted += readings.length;
    return [];
  });

  if (!options.dryRun) await commitTrack(services, platform, [...intake.track.values()], options);
  if (intake.fix && !options.dryRun) await saveBuoyFix(db, platform.platform_id, intake.fix);
  for (const batch of planBatches(series, nowSeconds)) {
    const work = options.dryRun
      ? countBatch(db, batch)
      : commitBatch(services, platform, batch, options);

    addCounts(counts, await work);
  }

  return { ...counts, missing: intake.missing, rejected: intake.rejected };
}

/** Takes readings in the shape of a push, unchecked. The caller checks permission. */
export function ingest(
  services: IngestServices,
  obsDatasetId: number,
  readings: readonly unknown[],
): Promise<IngestResult> {
  return run(services, obsDatasetId, (intake) => addPushed(intake, readings));
}

/** The same for columns. A rejected reading's index runs on through the series, in order. */
export function ingestSeries(
  services: IngestServices,
  obsDatasetId: number,
  series: readonly SeriesInput[],
  options?: IngestOptions,
): Promise<IngestResult> {
  const fill = (intake: Intake): void => series.forEach((one) => addSeries(intake, one));

  return run(services, obsDatasetId, fill, options);
}
