import type { ErddapPreview, ErddapRequest } from '@tern/shared/contract';
import { toIsoTime, type PlatformType } from '@tern/shared/domain';
import { HttpProblem } from '../../../infra/errors';
import { findStandardName } from '../../readers';
import type { Platform } from '../../platforms';
import { fetchInfo, rangeOf, type Info } from './info';
import { findStation, planDataset, stationConstraints, type Plan } from './plan';
import { columnOf, westNegative } from './rows';
import {
  datasetUrl,
  queryPath,
  readAddress,
  type Address,
  type GetTable,
  type Table,
} from './server';
import { findVertical } from './vertical';

/** About 2 km: a mooring's swing, or its next season's place. */
const ONE_PLACE_DEGREES = 0.02;
const STATIONS_NAMED = 20;

export interface Survey {
  address: Address;
  info: Info;
  /** Epoch seconds. */
  lastRow: number | undefined;
  preview: ErddapPreview;
}

type Ask = (variables: string[], constraints: string[]) => Promise<Table | null>;
type Position = Pick<Platform, 'latitude' | 'longitude'>;

const refuse = (detail: string): HttpProblem => new HttpProblem(422, detail);

function typeOf({ global, variables }: Info): PlatformType {
  const kind = global.cdm_data_type ?? global.featureType ?? '';
  const vertical = findVertical(variables, true);
  // A depth of unknown range may vary, and only a glider's readings can each have their own.
  const [shallowest = 0, deepest = Infinity] = rangeOf(vertical?.variable) ?? [];

  if (/trajectory/i.test(kind)) return vertical && shallowest < deepest ? 'glider' : 'drifter';
  if (/buoy|moor/i.test(`${global.platform} ${global.title}`)) return 'moored_buoy';
  return /tower|pier|fixed|station/i.test(`${global.platform} ${global.title}`)
    ? 'fixed'
    : 'moored_buoy';
}

function checkChoices({ variables }: Info, request: ErddapRequest, plan: Plan): void {
  for (const [name, choice] of Object.entries(request.variables)) {
    const read = plan.variables.find((one) => one.name === name);

    if (!variables.some((one) => one.name === name))
      throw refuse(`variables.${name}: is not in the dataset`);
    if (choice?.standard_name !== undefined && !findStandardName(choice.standard_name)) {
      throw refuse(`variables.${name}.standard_name: is not in v1/parameter-configurations`);
    }
    if (choice && read?.role !== 'reading') {
      throw refuse(
        `variables.${name}: cannot be read, as ${read?.reason ?? `it gives the ${read?.role}`}`,
      );
    }
  }
}

/** A platform is one station, so a dataset of several needs one to be named. */
async function checkStation(info: Info, wanted: string | undefined, ask: Ask): Promise<void> {
  const variable = findStation(info);

  if (!variable) {
    if (wanted === undefined) return;
    throw refuse('station: the dataset does not say which variable names its stations');
  }

  const rows = (await ask([variable.name], ['distinct()']))?.rows ?? [];
  const stations = [...new Set(rows.map(([name]) => String(name)))];
  const some =
    stations.slice(0, STATIONS_NAMED).join(', ') + (stations.length > STATIONS_NAMED ? ', …' : '');

  if (wanted === undefined ? stations.length > 1 : !stations.includes(wanted)) {
    throw refuse(`station: must be one of the dataset's ${stations.length}: ${some}`);
  }
}

function statedPosition(plan: Plan): Position | undefined {
  const [latitude, longitude] = [plan.latitude, plan.longitude].map((variable) => {
    const [low = NaN, high = NaN] = rangeOf(variable) ?? [];

    return high - low <= ONE_PLACE_DEGREES ? Number(((low + high) / 2).toFixed(5)) : undefined;
  });

  return latitude === undefined || longitude === undefined
    ? undefined
    : { latitude, longitude: westNegative(longitude) };
}

async function newestRow(
  plan: Plan,
  station: string | null,
  ask: Ask,
): Promise<Partial<Position> & { time?: number }> {
  const constraints = [...stationConstraints(plan.station, station), 'orderByMax("time")'];
  const table = await ask(['time', 'latitude', 'longitude'], constraints);

  if (!table) return {};

  const [latitude = NaN, longitude = NaN] = [plan.latitude, plan.longitude].map((one) =>
    columnOf(table, one).at(-1),
  );
  const time = Date.parse(String(table.rows.at(-1)?.[table.columnNames.indexOf('time')])) / 1000;
  const hasFix =
    Math.abs(latitude) <= 90 && Math.abs(longitude) <= 360 && (latitude !== 0 || longitude !== 0);

  return {
    time: time || undefined,
    ...(hasFix && { latitude, longitude: westNegative(longitude) }),
  };
}

/** Asks the server about a dataset, and stores nothing. A 422 says what the request must add. */
export async function surveyDataset(
  get: GetTable,
  request: ErddapRequest,
  existing: Platform | undefined,
  signal: AbortSignal,
): Promise<Survey> {
  const address = readAddress(request.url);
  const ask: Ask = (variables, constraints) =>
    get(address.serverUrl, queryPath(address.datasetId, variables, constraints), signal);

  const info = await fetchInfo(get, address, signal);
  const { global } = info;
  const given = existing ?? request.platform;
  const platform_type = given.platform_type ?? typeOf(info);
  const plan = planDataset(info, request.variables, platform_type === 'glider');
  const time = info.variables.find(({ name }) => name === 'time');
  const station = request.station ?? null;

  if (!time) throw refuse('url: the dataset has no variable named time');
  // A Tern demo marks its datasets so.
  if (info.variables.some(({ name }) => name === 'data_kind')) {
    throw refuse('url: the dataset is simulated, and may not be mixed with real readings');
  }
  checkChoices(info, request, plan);
  await checkStation(info, request.station, ask);

  const stated = statedPosition(plan);
  const isSpread = !stated && rangeOf(plan.latitude) !== undefined;

  if (
    isSpread &&
    !plan.station &&
    !given.platform_type &&
    /^(point|profile)$/i.test(global.cdm_data_type ?? '')
  ) {
    throw refuse(
      'platform.platform_type: is required, as the rows are from many places and name no station',
    );
  }

  const newest =
    stated || !plan.latitude || !plan.longitude ? {} : await newestRow(plan, station, ask);
  const { latitude, longitude } = { ...stated, ...newest, ...given };
  const lastRow = newest.time ?? rangeOf(time)?.[1];
  const title = (global.platform_name ?? global.title ?? address.datasetId).replace(
    /[\s\p{C}]+/gu,
    ' ',
  );
  const id = [address.datasetId, station ?? []].flat().join('-');

  if (latitude === undefined || longitude === undefined) {
    throw refuse(
      'platform.latitude, platform.longitude: are required, as the dataset gives no position',
    );
  }

  const preview: ErddapPreview = {
    url: datasetUrl(address),
    station,
    institution: global.institution ?? null,
    last_row: lastRow === undefined ? null : toIsoTime(Math.floor(lastRow)),
    platform: {
      org_platform_id:
        given.org_platform_id ??
        id
          .replace(/[^\w.-]+/g, '-')
          .replace(/^[_.-]+/, '')
          .slice(0, 64),
      platform_name:
        given.platform_name ??
        (station ? `${station}, ${title}` : title).slice(0, 200).replace(/\p{Cs}/gu, ''),
      platform_type,
      latitude,
      longitude,
      organization_id: given.organization_id,
    },
    variables: plan.variables,
  };

  return { address, info, lastRow, preview };
}
