import { isDeepStrictEqual } from 'node:util';
import { OPERATOR, ensureOrganization } from '../../access';
import { ingestSeries } from '../../ingest';
import {
  createPlatform,
  findPlatforms,
  setPlatformMetadata,
  updatePlatform,
  type NewPlatform,
  type Platform,
} from '../../platforms';
import type { Series } from '../../readers';
import type { FeedContext } from '../feed';
import type { Station } from './stations';

const SOURCE = 'ndbc';
const CURSOR = 'station/';

type Description = Omit<Station, 'isListedActive'>;
type Columns = Omit<NewPlatform, 'org_platform_id'>;

export interface StationPlatforms {
  has(id: string): boolean;
  /** Gives the station a platform at its first reading, and returns why any reading was refused. */
  store(station: Station, series: Series[]): Promise<string[]>;
  /** Passes on what NDBC has changed, and otherwise leaves an admin's edits alone. */
  describe(stations: Station[]): Promise<void>;
}

function describeStation({ id, name, owner, type, latitude, longitude }: Station): Description {
  return { id, name, owner, type, latitude, longitude };
}

function about({ id, owner }: Station): Record<string, string> {
  return {
    summary: `Station ${id}, owned by ${owner}. Its readings come through NOAA's National Data Buoy Center.`,
  };
}

export async function openStationPlatforms(context: FeedContext): Promise<StationPlatforms> {
  const { services, cursors } = context;
  const described = await cursors.load<Description>(CURSOR);
  const existing = await findPlatforms(services.db, OPERATOR, { source: SOURCE });
  const platforms = new Map(existing.map((row) => [row.ndbc_id, Promise.resolve(row)]));

  async function columns({ name, owner, type, latitude, longitude }: Station): Promise<Columns> {
    const organization_id = await ensureOrganization(services, {
      key: `${SOURCE}:${owner}`,
      name: owner,
    });

    return { organization_id, platform_name: name, platform_type: type, latitude, longitude };
  }

  async function remember(station: Station): Promise<void> {
    await cursors.save(CURSOR + station.id, describeStation(station));
    described.set(station.id, describeStation(station));
  }

  async function create(station: Station): Promise<Platform> {
    const { id } = station;
    const [namesake] = await findPlatforms(services.db, OPERATOR, { orgPlatformId: id });
    const values = await columns(station);

    await remember(station);
    return createPlatform(services, {
      ...values,
      // Someone else's platform of the same id keeps it, and gets none of these readings.
      org_platform_id: namesake ? `NDBC-${id}` : id,
      source: SOURCE,
      ndbc_id: id,
      metadata: about(station),
    });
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

        await updatePlatform(services, platform.platform_id, await columns(station));
        await setPlatformMetadata(services, platform.platform_id, about(station));
        await remember(station);
      }
    },
  };
}
