import type { ImportedSite } from '@tern/shared/contract';
import { isReservedPlatformId, isSampledSite } from '@tern/shared/domain';
import { sql } from 'kysely';
import type { Db } from '../../infra/database';
import type { Services } from '../../infra/services';
import { OPERATOR } from '../access';
import { createPlatform, findPlatforms, loadCollectionStatus, type Platform } from '../platforms';
import { siteKey } from './site-key';

type Writer = Pick<Services, 'db' | 'notify'>;

/** The first key of the advisory locks that guard a group's sites; the second is the group's id. */
const SITES_LOCK = 2007;

/** Two imports at once must not both make the same site. */
export async function lockSites(trx: Db, organizationId: number): Promise<void> {
  await sql`select pg_advisory_xact_lock(${SITES_LOCK}, ${organizationId})`.execute(trx);
}

/** The group's sampled sites by `siteKey`: of an earlier import, else their id, else their name. */
export async function loadSites(db: Db, organizationId: number): Promise<Map<string, Platform>> {
  const all = await findPlatforms(db, OPERATOR, { organizationId });
  const platforms = all.filter(({ platform_type }) => isSampledSite(platform_type));
  const byId = new Map(platforms.map((platform) => [platform.platform_id, platform]));
  const earlier = await db
    .selectFrom('import_sites')
    .innerJoin('imports', 'imports.import_id', 'import_sites.import_id')
    .select(['site', 'import_sites.platform_id'])
    .where(sql<boolean>`import_sites.platform_id = any(${[...byId.keys()]})`)
    .where('state', 'in', ['running', 'done'])
    .orderBy('imports.import_id')
    .execute();

  const sites = new Map<string, Platform>();
  for (const platform of platforms.toReversed())
    sites.set(siteKey(platform.platform_name), platform);
  for (const platform of platforms) sites.set(siteKey(platform.org_platform_id), platform);
  for (const { site, platform_id } of earlier) sites.set(site, byId.get(platform_id) as Platform);
  return sites;
}

/** The site's name, as far as an id can hold it. Ids are shared by all groups, so it may be taken. */
async function freeId(db: Db, name: string): Promise<string> {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .match(/[A-Za-z0-9]+/g);
  const stem = words?.join('-').slice(0, 56) ?? 'site';

  for (let count = 1; ; count += 1) {
    const orgPlatformId = count === 1 ? stem : `${stem}-${count}`;
    const [holder] = await findPlatforms(db, OPERATOR, { orgPlatformId });

    if (!holder && !isReservedPlatformId(orgPlatformId)) return orgPlatformId;
  }
}

async function createSite(writer: Writer, beside: Platform, site: ImportedSite): Promise<Platform> {
  const statusAt = await loadCollectionStatus(writer.db, beside.platform_id);

  return createPlatform(writer, {
    organization_id: beside.organization_id,
    org_platform_id: await freeId(writer.db, site.name),
    platform_name: site.name,
    platform_type: 'sampling_location',
    latitude: site.latitude as number,
    longitude: site.longitude as number,
    // A trial must not publish anything.
    firstEvent: { event: statusAt(Date.now() / 1000) === 'testing' ? 'testing' : 'activated' },
  });
}

/** Makes the new sites, and records where each one went. Call it in a transaction. */
export async function settleSites(
  writer: Writer,
  importId: number,
  sentTo: Platform,
  sites: ImportedSite[],
): Promise<ImportedSite[]> {
  await lockSites(writer.db, sentTo.organization_id);

  const known = await loadSites(writer.db, sentTo.organization_id);
  const settled: ImportedSite[] = [];

  for (const site of sites) {
    const key = siteKey(site.name);
    const found = known.get(key);
    const platform = found ?? (site.is_new ? await createSite(writer, sentTo, site) : undefined);

    if (platform) {
      known.set(key, platform);
      await writer.db
        .insertInto('import_sites')
        .values({
          import_id: importId,
          platform_id: platform.platform_id,
          site: key,
          is_new: !found,
        })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
    settled.push({
      ...site,
      is_new: site.is_new && !found,
      obs_dataset_id: platform?.obs_dataset_id ?? null,
      org_platform_id: platform?.org_platform_id ?? null,
    });
  }
  return settled;
}

/** Removes the import's sites that an import made, and that now hold nothing. Says how many. */
export async function removeEmptySites({ db, notify }: Writer, importId: number): Promise<number> {
  const { rows } = await sql`
    delete from platforms site
    where platform_id in (select platform_id from import_sites where import_id = ${importId})
      and exists (select from import_sites where platform_id = site.platform_id and is_new)
      and not exists (select from parameters where platform_id = site.platform_id)
      and not exists (select from imports where platform_id = site.platform_id)
      and not exists (select from ingest_keys where obs_dataset_id = site.obs_dataset_id)
      and not exists (
        select from import_sites used join imports using (import_id)
        where used.platform_id = site.platform_id and state in ('running', 'done'))
    returning platform_id
  `.execute(db);

  if (rows.length > 0) await notify.publish(db, 'platforms', null);
  return rows.length;
}
