import { DAY_SECONDS, toIsoTime, withQuery } from '@tern/shared/domain';
import { parseIsoInstant } from '../../observations';
import { byStandardName, depthsOf, type Dataset } from '../datasets';
import { isMoving } from '../tables/coordinates';
import { flagsName } from '../tables/measurements';

/** Days are counted back from the newest reading, so a buoy that is ashore still gives rows. */
export const PERIODS = {
  day: { label: 'Latest day', days: 1 },
  week: { label: 'Latest week', days: 7 },
  month: { label: 'Latest 30 days', days: 30 },
  all: { label: 'Everything', days: null },
  dates: { label: 'Dates', days: null },
};

export const FILE_TYPES = {
  csvp: 'CSV, units in the headings',
  csv: 'CSV, units in a second row',
  json: 'JSON',
};

/** What the form on a dataset's page holds. */
export interface Choices {
  standardNames: string[];
  withFlags: boolean;
  depthMeters: number | undefined;
  period: keyof typeof PERIODS;
  /** UTC days, both included, or empty. */
  from: string;
  to: string;
  fileType: keyof typeof FILE_TYPES;
}

const FIRST_VARIABLES = 4;

function keyOf<Key extends string>(
  table: Record<Key, unknown>,
  key: string | null,
): Key | undefined {
  return (Object.keys(table) as Key[]).find((candidate) => candidate === key);
}

function midnightOf(day: string): number | undefined {
  const time = parseIsoInstant(`${day}T00:00Z`);

  return typeof time === 'number' ? time : undefined;
}

/** Takes only what the form offers, so nothing else that is sent can reach a URL or a sample. */
export function readChoices({ series }: Dataset, params: URLSearchParams): Choices {
  const offered = byStandardName(series).map(([first]) => first.configuration.standard_name);
  const isSent = params.has('period');
  const day = (name: string): string => {
    const text = params.get(name) ?? '';

    return midnightOf(text) === undefined ? '' : text;
  };

  return {
    standardNames: isSent
      ? offered.filter((name) => params.getAll('variable').includes(name))
      : offered.slice(0, FIRST_VARIABLES),
    withFlags: !isSent || params.has('flags'),
    depthMeters: depthsOf(series).find((depth) => String(depth) === params.get('depth')),
    period: keyOf(PERIODS, params.get('period')) ?? 'week',
    from: day('from'),
    to: day('to'),
    fileType: keyOf(FILE_TYPES, params.get('type')) ?? 'csvp',
  };
}

/** Why no URL can be made of them. */
export function faultOf({ standardNames, period, from, to }: Choices): string | undefined {
  if (standardNames.length === 0) return 'Choose at least one variable.';

  return period === 'dates' && to && from > to ? 'The end is before the start.' : undefined;
}

export interface Selection {
  variables: string[];
  /** A variable with its operator, and the value. */
  constraints: [test: string, value: string | number][];
}

function timeConstraints({ period, from, to }: Choices): Selection['constraints'] {
  const { days } = PERIODS[period];

  if (days) return [['time>=', `max(time)-${days}day${days === 1 ? '' : 's'}`]];
  if (period === 'all') return [];

  const bounds: Selection['constraints'] = [];
  if (from) bounds.push(['time>=', `${from}T00:00:00Z`]);
  if (to) bounds.push(['time<=', `${to}T23:59:59Z`]);
  return bounds;
}

export function selectionOf(dataset: Dataset, choices: Choices): Selection {
  const { standardNames, withFlags, depthMeters } = choices;
  const hasDepth = dataset.series.some(
    (one) =>
      standardNames.includes(one.configuration.standard_name) &&
      (one.profiling || one.depthMeters !== null),
  );
  const constraints = timeConstraints(choices);

  if (hasDepth && depthMeters !== undefined) constraints.push(['depth=', depthMeters]);
  return {
    constraints,
    variables: [
      'time',
      ...(isMoving(dataset) ? ['latitude', 'longitude'] : []),
      ...(hasDepth ? ['depth'] : []),
      ...standardNames.flatMap((name) => (withFlags ? [name, flagsName(name)] : name)),
      ...(dataset.hasDateOnlySamples ? ['date_only'] : []),
      ...(dataset.isSimulated ? ['data_kind'] : []),
    ],
  };
}

/** Only the angle brackets need encoding, so it stays readable. */
export function tabledapQuery({ variables, constraints }: Selection): string {
  const parts = [variables.join(','), ...constraints.map((constraint) => constraint.join(''))];

  return parts.join('&').replace(/[<>]/g, encodeURIComponent);
}

/** The same choices as a download in familiar units, with a column for each depth. */
export function spreadsheetPath(dataset: Dataset, choices: Choices, units: string): string {
  const { standardNames, depthMeters, period, from, to } = choices;
  const { days } = PERIODS[period];
  const ids = dataset.series
    .filter((one) => standardNames.includes(one.configuration.standard_name))
    .filter((one) => [null, depthMeters ?? one.depthMeters].includes(one.depthMeters))
    .map(({ parameterId }) => parameterId);
  const dates = period === 'dates' ? { startDate: from || null, endDate: to || null } : {};

  return withQuery(`/api/v1/obs-datasets/${dataset.platform.obs_dataset_id}/obs.csv`, {
    parameterIds: ids.join(','),
    startDate: days && toIsoTime((dataset.lastTime ?? 0) - days * DAY_SECONDS),
    ...dates,
    units,
  });
}
