import { DAY_SECONDS, HOUR_SECONDS, toIsoTime } from '@tern/shared/domain';
import { errorMessage } from '../../infra/errors';
import type { HttpClient } from '../../infra/http-client';
import type { Services } from '../../infra/services';
import { FEED_NAMES, type FeedName, type Settings } from '../../infra/settings';
import { MODEL_NAMES, meshSizeIn } from '../forecast';
import { readTable } from '../readers';
import { connect } from './connect';
import { LIST_PATH, levelsPath } from './coops/feed';
import { readFailure, readGauges, readLevels } from './coops/replies';
import { fetchInfo } from './erddap/info';
import { connectToServers, datasetUrl } from './erddap/server';
import { catalogPath, readCatalog, type ListedFile } from './glofs/catalog';
import { openRemote } from './glofs/opendap';
import { readActiveStations, readStationTable } from './ndbc/readers/station-lists';
import { lakeStations } from './ndbc/stations';

/** Asks a service for what its feed needs, stores nothing, and says what came. */
export type Probe = (signal: AbortSignal) => Promise<string>;

/** NDBC's newest rows are minutes old. */
const STALE_SECONDS = 6 * HOUR_SECONDS;
/** Any one gauge may be out of service. */
const GAUGES_TRIED = 3;

/** Reads a path with the feed's own reader. A failure names the path. */
export async function fetchAs<Value>(
  client: HttpClient,
  path: string,
  signal: AbortSignal,
  read: (text: string) => Value,
  absent?: Value,
): Promise<Value> {
  try {
    const reply = await client.get(path, { signal });

    if (reply.kind === 'content') return read(reply.body.toString());
    if (absent === undefined) throw new Error('status 404 Not Found');
    return absent;
  } catch (cause) {
    throw new Error(`${path.split('?')[0]}: ${errorMessage(cause)}`, { cause });
  }
}

export async function probeNdbc(settings: Settings, signal: AbortSignal): Promise<string> {
  const client = connect(settings, { baseUrl: settings.ndbcUrl });
  const { length } = lakeStations(
    await fetchAs(client, '/data/stations/station_table.txt', signal, readStationTable),
    await fetchAs(client, '/activestations.xml', signal, readActiveStations),
  );
  const { rows } = await fetchAs(client, '/data/latest_obs/latest_obs.txt', signal, readTable);
  const newest = rows.reduce((time, row) => Math.max(time, row.time), 0);

  if (length === 0) throw new Error('its lists have no station on the lakes');
  if (newest === 0) throw new Error('it has no newest rows');
  if (newest < Date.now() / 1000 - STALE_SECONDS) {
    throw new Error(`its newest row is from ${toIsoTime(newest)}`);
  }
  return `stations on the lakes: ${length}, newest row: ${toIsoTime(newest)}`;
}

export async function probeCoops(settings: Settings, signal: AbortSignal): Promise<string> {
  const client = connect(settings, { baseUrl: settings.coopsUrl, readFailure });
  const { gauges } = await fetchAs(client, LIST_PATH, signal, readGauges);
  const now = Math.floor(Date.now() / 1000);

  for (const gauge of gauges.slice(0, GAUGES_TRIED)) {
    const path = levelsPath(gauge, [now - DAY_SECONDS, now]);
    const times = await fetchAs(client, path, signal, (text) => readLevels(text).times, []);

    if (times.length > 0) {
      return `gauges: ${gauges.length}, newest level: ${toIsoTime(Math.max(...times))}`;
    }
  }
  throw new Error('the gauges that were asked have no level from the last day');
}

export async function probeGlofs(settings: Settings, signal: AbortSignal): Promise<string> {
  const client = connect(settings, { baseUrl: settings.glofsUrl });
  const today = Math.floor(Date.now() / 1000 / DAY_SECONDS) * DAY_SECONDS;
  const runs: string[] = [];

  for (const model of MODEL_NAMES) {
    const listDay = (day: number): Promise<ListedFile[]> =>
      fetchAs(client, catalogPath(model, day), signal, (text) => readCatalog(text, model, day), []);
    const files = [...(await listDay(today)), ...(await listDay(today - DAY_SECONDS))];
    const [newest] = files.sort((a, b) => b.cycle - a.cycle);
    if (!newest) throw new Error(`${model} has no run from today or yesterday`);

    await openRemote(client, newest.path, signal)
      .then(meshSizeIn)
      .catch((cause: unknown) => {
        throw new Error(`${newest.path}: ${errorMessage(cause)}`, { cause });
      });
    runs.push(`${model} ${toIsoTime(newest.cycle)}`);
  }
  return `newest runs: ${runs.join(', ')}`;
}

/** One for each dataset that a site admin has added, by its address. */
export async function erddapProbes({ db, settings }: Services): Promise<Map<string, Probe>> {
  const get = connectToServers(settings);
  const addresses = await db
    .selectFrom('erddap_datasets')
    .select(['server_url as serverUrl', 'dataset_id as datasetId'])
    .orderBy('id')
    .execute();

  return new Map(
    addresses.map((address) => [
      datasetUrl(address),
      async (signal) => `variables: ${(await fetchInfo(get, address, signal)).variables.length}`,
    ]),
  );
}

/** The public feeds that a server has run on this database. */
export async function feedsEverRun({ db }: Services): Promise<FeedName[]> {
  const rows = await db.selectFrom('feeds').select('name').execute();

  return FEED_NAMES.filter((feed) => rows.some(({ name }) => name === feed));
}
