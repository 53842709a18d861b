import { isDeepStrictEqual } from 'node:util';
import type { Db } from '../../../infra/database';
import { OPERATOR } from '../../access';
import { ingestSeries } from '../../ingest';
import {
  findPlatforms,
  setPlatformMetadata,
  updatePlatform,
  type NewPlatform,
  type Platform,
} from '../../platforms';
import type { Series } from '../../readers';
import type { FeedContext } from '../feed';
import { unlessGiven } from '../given-stations';
import { STATION_SOURCES, ensureStationOwner, ensureStationPlatform } from '../station-platform';
import type { Station } from './stations';

const SOURCE = 'ndbc';
const CURSOR = 'station/';

type Description = Omit<Station, 'isListedActive'>;
type Columns = Omit<NewPlatform, 'org_platform_id'>;

export interface StationPlatforms {
  has(id: string): boolean;
  /** Gives the station a platform at its first reading, and returns why any reading was refused. */
  store(station: Station, series: Series[]): Promise<string[]>;
  /** Passes on what NDBC has changed, except to a station that was given to a group. */
  describe(stations: Station[]): Promise<void>;
}

function describeStation({ id, name, owner, type, latitude, longitude }: Station): Description {
  return { id, name, owner, type, latitude, longitude };
}

function about({ id, owner }: Station): Record<string, string> {
  return {
    summary: `Station ${id}, owned by ${owner}. Its readings come through NOAA's National Data Buoy Center.`,
    source: 'NOAA National Data Buoy Center',
    source_url: `https://www.ndbc.noaa.gov/station_page.php?station=${id.toLowerCase()}`,
  };
}

/** By NDBC's id. A provider's own platform may have one too, and is not among them. */
export async function findStationPlatforms(db: Db): Promise<Map<string, Platform>> {
  const found = await Promise.all(
    STATION_SOURCES.map((source) => findPlatforms(db, OPERATOR, { source })),
  );

  return new Map(found.flat().flatMap((row) => (row.ndbc_id ? [[row.ndbc_id, row]] : [])));
}

export async function openStationPlatforms(context: FeedContext): Promise<StationPlatforms> {
  const { services, cursors } = context;
  const described = await cursors.load<Description>(CURSOR);
  const existing = await findStationPlatforms(services.db);
  const platforms = new Map([...existing].map(([id, row]) => [id, Promise.resolve(row)]));

  async function columns({ name, owner, type, latitude, longitude }: Station): Promise<Columns> {
    const organization_id = await ensureStationOwner(services, owner);

    return { organization_id, platform_name: name, platform_type: type, latitude, longitude };
  }

  async function remember(station: Station): Promise<void> {
    await cursors.save(CURSOR + station.id, describeStation(station));
    described.set(station.id, describeStation(station));
  }

  async function create(station: Station): Promise<Platform> {
    const { id } = station;
    const values = await columns(station);

    await remember(station);

    const platform = await ensureStationPlatform(services, {
      ...values,
      org_platform_id: id,
      source: SOURCE,
    });

    // The water level feed may have made it.
    await unlessGiven(services, platform.platform_id, (writer) =>
      setPlatformMetadata(writer, platform.platform_id, about(station)),
    );
    return updatePlatform(services, platform.platform_id, { ndbc_id: id });
  }

  function platformOf(station: Station): Promise<Platform> {
    const platform =
      platforms.get(station.id) ??
      create(station).catch((error: unknown) => {
        platforms.delete(station.id);
        throw error;
      });

    platforms.set(station.id, platform);
    return platform;
  }

  return {
    has: (id) => platforms.has(id),

    async store(station, series) {
      if (series.length === 0) return [];

      const { obs_dataset_id } = await platformOf(station);
      const { rejected } = await ingestSeries(services, obs_dataset_id, series);

      return rejected.map(({ reason }) => reason);
    },

    async describe(stations) {
      for (const station of stations) {
        const platform = await platforms.get(station.id);
        if (!platform || isDeepStrictEqual(described.get(station.id), describeStation(station)))
          continue;

        const changes = await columns(station);

        await unlessGiven(services, platform.platform_id, async (writer) => {
          await updatePlatform(writer, platform.platform_id, changes);
          await setPlatformMetadata(writer, platform.platform_id, about(station));
        });
        await remember(station);
      }
    },
  };
}
