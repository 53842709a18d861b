import type { IngestResult, Parameter } from '@tern/shared/contract';
import type { Services } from '../../infra/services';
import { OPERATOR } from '../access';
import { addCounts, inOrder, noCounts, planBatches, withReadingsLock } from '../observations';
import { listParameters, registerParameters } from '../parameters';
import { getDataset, loadCollectionStatus, type Platform } from '../platforms';
import { flagReadings } from '../quality';
import { commitBatch, commitTrack, type Writer } from './commit';
import { addPushed, addSeries, type SeriesInput } from './entries';
import { Intake, sensorKey } from './intake';

type IngestServices = Writer & Pick<Services, 'settings'>;

async function parametersOf({ db }: Writer, platform: Platform): Promise<Map<string, Parameter>> {
  const parameters = await listParameters(db, OPERATOR, { platformIds: [platform.platform_id] });

  return new Map(parameters.map((parameter) => [sensorKey(parameter), parameter]));
}

/** The one way in: check and convert, register new parameters, flag, and store. */
async function run(
  services: IngestServices,
  obsDatasetId: number,
  fill: (intake: Intake) => void,
): Promise<IngestResult> {
  const { db, notify, settings } = services;
  const nowSeconds = Date.now() / 1000;
  const platform = await getDataset(db, OPERATOR, obsDatasetId);
  const statusAt = await loadCollectionStatus(db, platform.platform_id);
  let parameters = await parametersOf(services, platform);

  const intake = new Intake(
    { type: platform.platform_type, statusAt, sensors: [...parameters.values()] },
    { nowSeconds, maxFutureSeconds: settings.maxFutureSeconds },
  );
  fill(intake);

  const unknown = intake.series
    .map((one) => one.sensor)
    .filter((s) => !parameters.has(sensorKey(s)));
  if (unknown.length > 0) {
    // Under the lock, as two pushes that register in different orders would deadlock.
    await withReadingsLock(db, platform.platform_id, (trx) =>
      registerParameters({ db: trx, notify }, platform.platform_id, unknown),
    );
    parameters = await parametersOf(services, platform);
  }

  const counts = noCounts();
  const series = intake.series.map(({ kind, sensor, readings: sent }) => {
    const parameter = parameters.get(sensorKey(sensor));
    if (!parameter) throw new Error(`${sensor.standard_name} was removed during ingest`);

    const { readings, ...repeats } = inOrder(sent);

    addCounts(counts, repeats);
    flagReadings(readings, kind);
    return { parameterId: parameter.parameter_id, readings };
  });

  await commitTrack(services, platform, [...intake.track.values()]);
  for (const batch of planBatches(series, nowSeconds)) {
    addCounts(counts, await commitBatch(services, platform, batch));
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
): Promise<IngestResult> {
  return run(services, obsDatasetId, (intake) => series.forEach((one) => addSeries(intake, one)));
}
