import { pushedReading } from '@tern/shared/contract';
import type { Qualifier } from '@tern/shared/domain';
import type { Intake } from './intake';
import { Refusal } from './refusal';
import { readSource, type Source } from './source';

/** One sensor's readings as columns of equal length, in any order of time. */
export interface SeriesInput {
  standardName: string;
  unit?: string;
  depthMeters?: number | null;
  /** Epoch seconds. */
  times: ArrayLike<number>;
  values: ArrayLike<number | string | null>;
  qualifiers?: ArrayLike<Qualifier | null>;
  /** For profiling and moving platforms. NaN stands for no position. */
  depthsMeters?: ArrayLike<number>;
  latitudes?: ArrayLike<number>;
  longitudes?: ArrayLike<number>;
}

export function addSeries(intake: Intake, series: SeriesInput): void {
  const source = readSource(series.standardName, series.unit);

  for (let row = 0; row < series.times.length; row += 1) {
    intake.add(
      {
        timestamp: series.times[row] ?? NaN,
        value: series.values[row] ?? null,
        qualifier: series.qualifiers?.[row],
        depth: series.depthsMeters?.[row] ?? series.depthMeters,
        latitude: series.latitudes?.[row],
        longitude: series.longitudes?.[row],
      },
      source,
    );
  }
}

const EXPECTED: Record<string, string> = {
  timestamp: 'epoch seconds, or ISO 8601 with an offset',
  standard_name: 'a name from v1/parameter-configurations',
  value: "a number, a limit such as '<0.1', or null",
  unit: 'a unit id or spelling',
  depth: 'a number of meters',
  qualifier: "'<' or '>'",
  latitude: 'a number from -90 to 90',
  longitude: 'a number from -180 to 180',
};

function wrongShape(field: PropertyKey | undefined): Refusal {
  return new Refusal(
    typeof field === 'string'
      ? `${field} must be ${EXPECTED[field]}`
      : 'a reading must be an object with timestamp, standard_name and value',
  );
}

export function addPushed(intake: Intake, readings: readonly unknown[]): void {
  const sources = new Map<string, Source | Refusal>();

  for (const reading of readings) {
    const { data, error } = pushedReading.safeParse(reading);

    if (error) {
      intake.reject(wrongShape(error.issues[0]?.path[0]));
      continue;
    }

    const key = JSON.stringify([data.standard_name, data.unit]);
    const source = sources.get(key) ?? readSource(data.standard_name, data.unit);

    sources.set(key, source);
    intake.add(data, source);
  }
}
