import { matchesSearch } from '@tern/shared/domain';
import type { Db } from '../../infra/database';
import type { Dataset } from './datasets';
import { queryError } from './errors';
import { parseNumber, parseTime } from './query/times';
import { dataType, keywordsOf, summaryOf } from './tables/global-attributes';
import { firstTimeOf, variablesOf } from './tables/platform-table';

function attributeValues(name: string): (dataset: Dataset) => string[] {
  return (dataset) =>
    variablesOf(dataset).flatMap(({ attributes }) => attributes[name]?.toString() ?? []);
}

const CATEGORIES: Record<string, (dataset: Dataset) => string[]> = {
  protocol: () => ['tabledap'],
  cdm_data_type: (dataset) => [dataType(dataset)],
  institution: ({ credit }) => [credit.institution],
  keywords: keywordsOf,
  ioos_category: attributeValues('ioos_category'),
  long_name: attributeValues('long_name'),
  standard_name: attributeValues('standard_name'),
  variableName: (dataset) => variablesOf(dataset).map(({ name }) => name),
};

const BOUNDS = ['minLon', 'maxLon', 'minLat', 'maxLat', 'minTime', 'maxTime'];

/** ERDDAP's categories are in lower case, with underscores for everything else. */
function asCategory(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '_');
}

/** Words in any order, "phrases", and -words or -"phrases" that must be absent. */
function matchesText(dataset: Dataset, search: string): boolean {
  const { id, title, credit, series } = dataset;
  const labels = series.map(({ configuration }) => configuration.display_name.en);
  const fields = [`datasetID=${id}`, title, summaryOf(dataset), credit.institution, credit.source];
  const text = [...fields, ...keywordsOf(dataset), ...labels].join('\n');

  return [...search.matchAll(/(-?)(?:"([^"]*)"?|(\S+))/g)].every(([, minus, phrase, word = '']) => {
    const isFound =
      phrase === undefined
        ? matchesSearch(word, [text])
        : asCategory(text).includes(asCategory(phrase));

    return isFound !== Boolean(minus);
  });
}

/** Clients send `(ANY)`, or nothing, for a field that is not in use. */
function given(params: URLSearchParams, name: string): string | undefined {
  const value = params.get(name)?.trim();

  return value && value !== '(ANY)' ? value : undefined;
}

function bound(params: URLSearchParams, name: string, nowSeconds: number): number | undefined {
  const text = given(params, name);
  if (text === undefined) return undefined;

  const value = name.endsWith('Time') ? parseTime(text, nowSeconds) : parseNumber(text);
  if (value === undefined) throw queryError(`Invalid ${name}="${text}".`);
  return value;
}

/** The datasets that match the fields of ERDDAP's full-text and advanced searches. */
export async function searchDatasets(
  db: Db,
  datasets: Dataset[],
  params: URLSearchParams,
  nowSeconds: number,
): Promise<Dataset[]> {
  const [minLon = -180, maxLon = 180, minLat = -90, maxLat = 90, minTime, maxTime] = BOUNDS.map(
    (name) => bound(params, name, nowSeconds),
  );
  const search = given(params, 'searchFor') ?? 'all';

  async function matches(dataset: Dataset): Promise<boolean> {
    const { latitude, longitude } = dataset.platform;

    if (latitude < minLat || latitude > maxLat) return false;
    if (longitude < minLon || longitude > maxLon) return false;
    if (search.toLowerCase() !== 'all' && !matchesText(dataset, search)) return false;

    for (const [name, valuesOf] of Object.entries(CATEGORIES)) {
      const wanted = given(params, name);

      if (wanted && !valuesOf(dataset).map(asCategory).includes(asCategory(wanted))) return false;
    }

    if (minTime !== undefined && (dataset.lastTime ?? -Infinity) < minTime) return false;
    return maxTime === undefined || ((await firstTimeOf(db, dataset)) ?? Infinity) <= maxTime;
  }

  const found: Dataset[] = [];

  for (const dataset of datasets) if (await matches(dataset)) found.push(dataset);
  return found;
}

/** Everything, unless `itemsPerPage` is given. */
export function pageOf<Item>(items: Item[], params: URLSearchParams): Item[] {
  const [page = 1, size = items.length] = ['page', 'itemsPerPage'].map((name) => {
    const text = given(params, name);
    const value = text === undefined ? undefined : (parseNumber(text) ?? NaN);

    if (value !== undefined && !(Number.isInteger(value) && value > 0)) {
      throw queryError(`${name} must be a whole number above 0.`);
    }
    return value;
  });

  return items.slice((page - 1) * size, page * size);
}
