import {
  newPlatform,
  type FileSite,
  type ImportQuery,
  type ImportedSite,
} from '@tern/shared/contract';
import { isSampledSite } from '@tern/shared/domain';
import type { Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { Viewer } from '../access';
import type { Platform } from '../platforms';
import { siteKey } from './site-key';
import { loadSites } from './site-platforms';
import type { Routing } from './tables';

/** Each becomes a platform, and a column of sample numbers can pass for one of sites. */
const MAX_SITES = 500;
const NAMED_SITES = 5;
/** Degrees: about 5 km. A boat comes closer than that to its station. */
const FAR_DEGREES = 0.05;

function nameSome(sites: FileSite[]): string {
  const names = sites.slice(0, NAMED_SITES).map(({ name }) => name.slice(0, 40));

  return names.join(', ') + (sites.length > NAMED_SITES ? ', …' : '');
}

function needsChoice(cause: string, sites: FileSite[], viewer: Viewer): HttpProblem {
  const bySites = viewer.ingestKey
    ? "Storing each site's rows under its own platform needs a contributor's token."
    : "Or give sites=true, to store each site's rows under a sampling location of its own.";
  const message = `${cause} Give site=NAME to take one site's rows for this platform. ${bySites}`;
  const choices = sites.slice(0, MAX_SITES).map(({ name }) => name);

  return new HttpProblem(422, message, { needs: [{ option: 'site', message, choices }] });
}

function placed(site: FileSite, platform?: Platform, note?: string): ImportedSite {
  return {
    ...site,
    is_new: false,
    obs_dataset_id: platform?.obs_dataset_id ?? null,
    org_platform_id: platform?.org_platform_id ?? null,
    note,
  };
}

function placeSite(site: FileSite, found: Platform | undefined): ImportedSite {
  const { latitude, longitude } = site;
  const hasPosition = latitude !== undefined && longitude !== undefined;

  if (found) {
    const isFar =
      hasPosition &&
      Math.hypot(latitude - found.latitude, longitude - found.longitude) > FAR_DEGREES;
    const note = `Its platform stays at ${found.latitude}, ${found.longitude}, far from where the file puts it.`;

    return placed(site, found, isFar ? note : undefined);
  }
  if (!newPlatform.shape.platform_name.safeParse(site.name).success) {
    return placed(site, undefined, "This site's name cannot be a platform's.");
  }
  return hasPosition
    ? { ...placed(site), is_new: true }
    : placed(site, undefined, 'This site has no position. Add a sampling location of its name.');
}

function routeOneSite(platform: Platform, sites: FileSite[], name: string): Routing {
  const isChosen = (site: FileSite): boolean => siteKey(site.name) === siteKey(name);

  if (!sites.some(isChosen)) {
    const others = sites.length > 0 ? `It has ${nameSome(sites)}.` : 'No column names a site.';
    throw new HttpProblem(422, `site: the file has no site '${name}'. ${others}`);
  }
  return {
    by: 'one-site',
    sites: sites
      .slice(0, MAX_SITES)
      .map((site) =>
        isChosen(site) ? placed(site, platform) : placed(site, undefined, 'Left out, as asked.'),
      ),
  };
}

/** Refuses what is wrong with the request whatever the file holds. */
export function checkSiteChoice(viewer: Viewer, { site, sites }: ImportQuery): void {
  if (sites && site !== undefined) throw new HttpProblem(400, 'Give site or sites, not both.');
  if (sites && viewer.ingestKey) {
    throw new HttpProblem(
      403,
      "An ingest key stores data for its own platform only. sites=true needs a contributor's token.",
    );
  }
}

/** Decides where a file's rows go. Two sites never end up under one platform. */
export async function chooseRouting(
  db: Db,
  viewer: Viewer,
  platform: Platform,
  sites: FileSite[],
  query: ImportQuery,
): Promise<Routing> {
  if (query.site !== undefined) return routeOneSite(platform, sites, query.site);
  if (sites.length === 0) {
    if (!query.sites) return { by: 'platform', sites: [] };
    throw new HttpProblem(422, "sites: no column names a site. Map one to the role 'site'.");
  }

  const known = await loadSites(db, platform.organization_id);
  const count = new Set(sites.map(({ name }) => siteKey(name))).size;
  const isImplied = count > 1 && isSampledSite(platform.platform_type) && !viewer.ingestKey;

  if (query.sites ?? isImplied) {
    if (count > MAX_SITES) {
      throw new HttpProblem(
        422,
        `The file names ${count} sites (${nameSome(sites)}), over the limit of ${MAX_SITES}.`,
      );
    }
    return {
      by: 'sites',
      sites: sites.map((site) => placeSite(site, known.get(siteKey(site.name)))),
    };
  }
  if (count > 1) {
    throw needsChoice(`The file holds ${count} sites (${nameSome(sites)}).`, sites, viewer);
  }

  const isAnothers = ({ name }: FileSite): boolean =>
    (known.get(siteKey(name)) ?? platform).platform_id !== platform.platform_id;
  if (sites.some(isAnothers)) {
    throw needsChoice(`The file's site, ${nameSome(sites)}, is another platform.`, sites, viewer);
  }
  return { by: 'platform', sites: sites.map((site) => placed(site, platform)) };
}
