import { sql } from 'kysely';
import { inTransaction } from '../../infra/database';
import type { Services } from '../../infra/services';
import { OPERATOR, ensureOrganization } from '../access';
import { createPlatform, findPlatforms, type NewPlatform, type Platform } from '../platforms';

type Writer = Pick<Services, 'db' | 'notify'>;

/** Both name a station by the weather service's id for it, such as BUFN6. */
export const STATION_SOURCES = ['ndbc', 'coops'] as const;

export const OCEAN_SERVICE = 'NOAA National Ocean Service';

export type NewStation = NewPlatform & { source: (typeof STATION_SOURCES)[number] };

/** An owner has one group, whichever feed names it. */
export function ensureStationOwner(writer: Writer, name: string): Promise<number> {
  return ensureOrganization(writer, { key: `ndbc:${name}`, name });
}

/** The one platform of a station, which the first feed to ask creates. */
export function ensureStationPlatform(
  { db, notify }: Writer,
  station: NewStation,
): Promise<Platform> {
  const id = station.org_platform_id;
  const ids = [id, ...STATION_SOURCES.map((source) => `${source.toUpperCase()}-${id}`)];

  return inTransaction(db, async (trx) => {
    await sql`select pg_advisory_xact_lock(hashtext(${`station ${id}`}))`.execute(trx);

    const namesakes: Platform[] = [];

    for (const orgPlatformId of ids) {
      namesakes.push(...(await findPlatforms(trx, OPERATOR, { orgPlatformId })));
    }

    const existing = namesakes.find((one) =>
      STATION_SOURCES.some((source) => source === one.source),
    );
    // Someone else's platform of the same id keeps it, and gets none of these readings.
    const isTaken = namesakes.some((one) => one.org_platform_id.toUpperCase() === id);
    const org_platform_id = isTaken ? `${station.source.toUpperCase()}-${id}` : id;

    return existing ?? createPlatform({ db: trx, notify }, { ...station, org_platform_id });
  });
}
