import type {
  LatestObservation,
  LatestObservations,
  Parameter,
  ParameterConfiguration,
} from '@tern/shared/contract';
import {
  FLAG,
  HEADLINE_MAX_DEPTH_METERS,
  HOUR_SECONDS,
  TOXINS,
  displayUnit,
  formatDepth,
  formatValue,
  isPinned,
  leadingReading,
  type DirectionSense,
  type Qualifier,
  type Unit,
  type UnitPreferences,
  type UnitSystem,
} from '@tern/shared/domain';
import { toxinNote, type MetaReadings } from './toxin-note';

export interface Bearing {
  degrees: number;
  sense: DirectionSense;
}

/** A parameter's latest reading, with all that is needed to show it. `value` is canonical. */
export interface Reading extends Omit<LatestObservation, 'depth'> {
  parameter: Parameter;
  configuration: ParameterConfiguration;
  name: string;
  unit: Unit;
  pinned: boolean;
  depthMeters: number | null;
  intervalSeconds: number | null;
  /** Its own for a direction. For a speed or a height, that of the direction measured with it. */
  bearing?: Bearing;
  /** What its meta readings say about it. */
  note?: string;
}

/** What people look for first. The rest follow by name. */
const LEADING: readonly string[] = [
  'sea_water_temperature',
  'wind_speed',
  'sea_surface_wave_significant_height',
  'air_temperature',
  'wind_speed_of_gust',
  'air_pressure_at_mean_sea_level',
  ...TOXINS,
];

function leadingRank({ parameter }: Reading): number {
  const rank = LEADING.indexOf(parameter.standard_name);

  return rank < 0 ? LEADING.length : rank;
}

function compareReadings(a: Reading, b: Reading): number {
  return (
    Number(b.pinned) - Number(a.pinned) ||
    (a.depthMeters ?? 0) - (b.depthMeters ?? 0) ||
    leadingRank(a) - leadingRank(b) ||
    a.name.localeCompare(b.name)
  );
}

/** A direction shares its size's age on screen, so it must be about as new. */
export function isMeasuredTogether(timestamp: number, otherTimestamp: number): boolean {
  return Math.abs(timestamp - otherTimestamp) <= HOUR_SECONDS / 2;
}

function bearingOf(reading: Reading, all: readonly Reading[]): Bearing | undefined {
  const source = reading.configuration.sense
    ? reading
    : all.find(
        (other) =>
          other.parameter.standard_name === reading.configuration.direction_standard_name &&
          other.depthMeters === reading.depthMeters &&
          isMeasuredTogether(other.timestamp, reading.timestamp),
      );
  const sense = source?.configuration.sense;

  return source && sense && source.qartod !== FLAG.fail
    ? { degrees: source.value, sense }
    : undefined;
}

export function findConfiguration(
  configurations: readonly ParameterConfiguration[],
  standardName: string,
): ParameterConfiguration | undefined {
  return configurations.find((configuration) => configuration.standard_name === standardName);
}

export interface ReadingSources {
  parameters: readonly Parameter[];
  configurations: readonly ParameterConfiguration[];
  latest: LatestObservations['parameters'];
}

/** Those of an earlier sample say nothing about this one. */
function metaReadingsOf(reading: Reading, { parameters, latest }: ReadingSources): MetaReadings {
  const entries = parameters
    .filter((child) => child.parent_parameter_id === reading.parameter.parameter_id)
    .flatMap(({ parameter_id, standard_name }): [string, number][] => {
      const meta = latest.find((entry) => entry.parameter_id === parameter_id)?.observations[0];

      return meta?.timestamp === reading.timestamp ? [[standard_name, meta.value]] : [];
    });

  return Object.fromEntries(entries);
}

/** Every parameter's latest reading, of any age, in the order in which they are shown. */
export function buildReadings(sources: ReadingSources, preferences: UnitPreferences): Reading[] {
  const readings = sources.parameters.flatMap((parameter): Reading[] => {
    const configuration = findConfiguration(sources.configurations, parameter.standard_name);
    const latest = sources.latest.find((entry) => entry.parameter_id === parameter.parameter_id);
    const observation = latest?.observations[0];

    // A meta reading describes its parent, and is no reading of its own.
    if (!configuration || !observation || configuration.parent_standard_name) return [];

    return [
      {
        ...observation,
        parameter,
        configuration,
        name: configuration.display_name.en,
        unit: displayUnit(configuration, preferences),
        pinned: isPinned(parameter.standard_name, preferences),
        depthMeters: observation.depth ?? parameter.depth,
        intervalSeconds: latest.interval_seconds,
      },
    ];
  });

  return readings
    .map((reading) => ({
      ...reading,
      bearing: bearingOf(reading, readings),
      note: toxinNote(metaReadingsOf(reading, sources), reading.unit) || undefined,
    }))
    .sort(compareReadings);
}

export function isOrganism({ configuration }: Reading): boolean {
  return configuration.group_name === 'omics';
}

/** An organism that a sample did not hold gets no tile. */
export function isAbsentOrganism(reading: Reading): boolean {
  return isOrganism(reading) && reading.value === 0;
}

/** A deep reading must say its depth, or it would be taken for the surface's. */
export function isDeep({ depthMeters }: Pick<Reading, 'depthMeters'>): boolean {
  return (depthMeters ?? 0) > HEADLINE_MAX_DEPTH_METERS;
}

/** Of readings of one thing, the one that a marker would show, or else a deep one. None that failed. */
export function leadOf(readings: readonly Reading[]): Reading | undefined {
  const usable = readings
    .filter(({ qartod }) => qartod !== FLAG.fail)
    .map((reading) => ({
      reading,
      timestamp: reading.timestamp,
      depth: reading.depthMeters,
      interval_seconds: reading.intervalSeconds,
    }));
  const shallow = usable.filter(({ reading }) => !isDeep(reading));

  return (leadingReading(shallow) ?? leadingReading(usable))?.reading;
}

/** Leaves out each direction that a speed or a height shows already, unless it is pinned or doubted. */
export function withoutRepeatedDirections(readings: readonly Reading[]): Reading[] {
  const isRepeated = (direction: Reading): boolean =>
    readings.some(
      ({ bearing, configuration, depthMeters }) =>
        bearing &&
        configuration.direction_standard_name === direction.parameter.standard_name &&
        depthMeters === direction.depthMeters,
    );

  return readings.filter((one) => one.pinned || one.qartod === FLAG.suspect || !isRepeated(one));
}

/** An ESP's highest and lowest intakes go by these names. A lone one is named by its depth. */
export function espHeading(
  readings: readonly Reading[],
  depthMeters: number,
): 'SHALLOW' | 'DEEP' | undefined {
  const sampled = readings.filter(({ parameter }) => parameter.standard_name === 'microcystin');
  const depths = groupByDepth(sampled).map(([depth]) => depth);

  if (depthMeters === depths[0])
    return depths.length === 1 && isDeep({ depthMeters }) ? 'DEEP' : 'SHALLOW';
  return depthMeters === depths.at(-1) ? 'DEEP' : undefined;
}

/** Readings at each depth, shallowest first. Sensors in the air stand with the surface, at 0. */
export function groupByDepth(readings: readonly Reading[]): [depthMeters: number, Reading[]][] {
  const depths = [...new Set(readings.map((reading) => reading.depthMeters ?? 0))];

  return depths
    .sort((a, b) => a - b)
    .map((depth) => [depth, readings.filter((reading) => (reading.depthMeters ?? 0) === depth)]);
}

/** A number of cells is whole, with its thousands marked. */
export function valueText({
  value,
  unit,
  qualifier,
}: {
  value: number;
  unit: Unit;
  qualifier?: Qualifier | null;
}): string {
  const text = formatValue(value, unit, qualifier);
  const isCount = unit.id.startsWith('cells_') && Number(text) >= 10;

  return isCount ? Math.round(Number(text)).toLocaleString('en-US') : text;
}

export function canAlertOn({
  parameter,
  configuration: { alerts },
}: Pick<Reading, 'parameter' | 'configuration'>): boolean {
  const hasRange = alerts.threshold_min !== null || alerts.threshold_max !== null;

  return hasRange && !parameter.profiling && !parameter.hide_in_ui;
}

/** 'Surface', '16 ft', or for a sensor that changes its depth 'Profile'. */
export function depthLabel({ parameter }: Reading, system: UnitSystem): string {
  return parameter.profiling ? 'Profile' : formatDepth(parameter.depth, system);
}

/** The direction that is measured with a speed or a height. */
export function directionOf(reading: Reading, readings: readonly Reading[]): Reading | undefined {
  return readings.find(
    ({ parameter }) =>
      parameter.standard_name === reading.configuration.direction_standard_name &&
      parameter.depth === reading.parameter.depth &&
      !parameter.profiling,
  );
}
