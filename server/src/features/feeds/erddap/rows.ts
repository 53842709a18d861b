import { platformTypeGroup, type PlatformType } from '@tern/shared/domain';
import type { SeriesInput } from '../../ingest';
import { numbersOf, type Variable } from './info';
import { verticalOf, type Measured, type Plan } from './plan';
import type { Table } from './server';

const QARTOD_FAIL = 4;
/** A lone sensor's depths are measured ones if several lie this close. Each would be a parameter. */
const WANDERING_METERS = 0.25;
/** More than a current profiler has bins. */
const MOST_DEPTHS = 200;

export interface ReadRows {
  series: SeriesInput[];
  times: number[];
  problems: string[];
}

const isMoving = (type: PlatformType): boolean => platformTypeGroup(type) === 'moving';

/** Some datasets count longitude from 0 to 360. */
export const westNegative = (degrees: number): number => (degrees > 180 ? degrees - 360 : degrees);

export function variablesToFetch(plan: Plan, type: PlatformType): string[] {
  const variables = [
    ...(isMoving(type) ? [plan.latitude, plan.longitude] : []),
    ...plan.measured.flatMap((one) => [one.variable, verticalOf(one)?.variable, one.flag]),
  ];

  return ['time', ...new Set(variables.flatMap((variable) => variable?.name ?? []))];
}

/** A variable's values, with NaN for its fill values and where the reply lacks it. */
export function columnOf(table: Table, variable: Variable | undefined): number[] {
  const index = table.columnNames.indexOf(variable?.name ?? '');
  const { _FillValue, missing_value, units } = variable?.attributes ?? {};
  // A float's fill value is printed with more digits in one place than in another.
  const fills = [...numbersOf(_FillValue), ...numbersOf(missing_value)].map(Math.fround);
  const sentUnit = table.columnUnits?.[index]?.trim();

  if (units && sentUnit && sentUnit !== units) {
    throw new Error(`${variable?.name} came in ${sentUnit}, and was described as in ${units}`);
  }

  return table.rows.map(({ [index]: cell }) =>
    typeof cell === 'number' && !fills.includes(Math.fround(cell)) ? cell : NaN,
  );
}

function timesOf({ columnNames, rows }: Table): number[] {
  const index = columnNames.indexOf('time');

  if (index < 0) throw new Error('the reply has no time');

  return rows.map(({ [index]: cell }) =>
    typeof cell === 'string' && /^\d{4}-\d\d-\d\d(T[\d:.]+Z)?$/.test(cell)
      ? Math.floor(Date.parse(cell) / 1000)
      : NaN,
  );
}

function wanders(depths: number[], isLoneSensor: boolean): boolean {
  const levels = [...new Set(depths)].sort((a, b) => a - b);
  const close = levels.filter(
    (level, index) => level - (levels[index - 1] ?? NaN) < WANDERING_METERS,
  );

  return levels.length > MOST_DEPTHS || (isLoneSensor && close.length > 1);
}

export function readRows(table: Table, plan: Plan, type: PlatformType): ReadRows {
  const times = timesOf(table);
  const latitudes = columnOf(table, plan.latitude);
  const longitudes = columnOf(table, plan.longitude).map(westNegative);
  const problems = times.some(Number.isNaN) ? ['rows without a time'] : [];

  function read(measured: Measured): SeriesInput[] {
    const { variable, standardName, unit, depth } = measured;
    const vertical = verticalOf(measured);
    const values = columnOf(table, variable);
    const flags = columnOf(table, measured.flag);
    const depths = columnOf(table, vertical?.variable).map((z) => z * (vertical?.scale ?? NaN));
    const present = [...times.keys()].filter(
      (row) =>
        !Number.isNaN((times[row] ?? NaN) + (values[row] ?? NaN)) && flags[row] !== QARTOD_FAIL,
    );
    const rows = vertical ? present.filter((row) => !Number.isNaN(depths[row])) : present;
    const pick = (column: number[]): number[] => rows.map((row) => column[row] ?? NaN);
    const isLoneSensor = new Set(pick(times)).size === rows.length;

    if (!table.columnNames.includes(variable.name))
      problems.push(`${variable.name}, which the reply lacks`);
    if (rows.length < present.length) problems.push(`values of ${variable.name} without a depth`);
    if (vertical && type !== 'glider' && wanders(pick(depths), isLoneSensor)) {
      problems.push(
        `${variable.name}, whose depth wanders; add the dataset with a fixed depth for it`,
      );
      return [];
    }

    return [
      {
        standardName,
        unit,
        times: pick(times),
        values: pick(values),
        ...(vertical
          ? { depthsMeters: pick(depths) }
          : { depthMeters: typeof depth === 'number' ? depth : null }),
        ...(isMoving(type) && { latitudes: pick(latitudes), longitudes: pick(longitudes) }),
      },
    ];
  }

  return {
    series: plan.measured.flatMap(read).filter((one) => one.times.length > 0),
    times: times.filter(Number.isFinite),
    problems,
  };
}
