const NOT_FOUND = 'Uh oh!';
const MARKER = '[data-platform]';
const CHART = '.js-plotly-plot .main-svg';

/** What the stops need to know of the demo. */
export async function findSubjects(server) {
  const markers = await server.call('v1/platform-markers');
  const [buoy, neighbor, site, toxins] = ['E01', 'E02', 'E11', 'E10'].map((id) =>
    markers.find(({ org_platform_id }) => org_platform_id === `DEMO-${id}`),
  );
  const [organism] = await server.call(`v1/parameters?platformId=${site.platform_id}`);
  const forVisitors = await fetch(`${server.url}/api/v1/datasets?filters=published`);
  const [dataset] = (await forVisitors.json()).results;

  return { buoy, neighbor, site, toxins, organism, dataset };
}

/**
 * Where each demo account goes. A stop is a path, or has one with:
 * - `holds`: a selector that only the finished page matches
 * - `says`: the refusal that it is meant to show
 * - `redirects`: it ends at another path
 * - `presses`: a button that opens a panel there
 */
export function stopsByAccount({ buoy, neighbor, site, toxins, organism, dataset }, slug) {
  const id = buoy.obs_dataset_id;
  const [water] = buoy.readings.water;
  const group = buoy.organization_id;
  const sampling = `/data-console/platforms/${site.platform_id}`;
  const samples = `${sampling}/${site.obs_dataset_id}`;
  const unknown = ['/no/such', '/map', '/search', '/workspace-beta', '/outbox', '/legal'];

  return {
    nobody: [
      { path: '/', redirects: true, holds: MARKER },
      '/login',
      { path: '/landing', holds: MARKER },
      { path: '/platforms', redirects: true },
      { path: '/map', presses: 'Filter' },
      '/data-console?view=tiles',
      `/map?platform=${buoy.org_platform_id}`,
      `/data-console/${id}`,
      { path: `/platforms/${neighbor.org_platform_id}`, redirects: true },
      { path: `/${toxins.org_platform_id}`, redirects: true },
      { path: '/no-such-platform', says: 'Platform not found' },
      { path: `/data-console/${id}/parameter/${water}`, holds: CHART },
      { path: sampling, redirects: true },
      samples,
      `${samples}/historical`,
      `${samples}/parameter/${organism.parameter_id}`,
      { path: `/data-console-compare?ids=${id},${neighbor.obs_dataset_id}`, holds: 'main table' },
      '/data-console-datasets',
      `/data-console-datasets/${dataset.id}`,
      '/search?query=erie',
      { path: `/workspace-beta?datasetIds=${id}&parameterIds=${water}`, holds: CHART },
      '/data-console/groups',
      '/outbox',
      `/support-${slug}`,
      '/legal',
      '/privacy',
      ...unknown.map((path) => ({ path: `${path}/page`, says: NOT_FOUND })),
      { path: '/profile', says: 'This page needs an account' },
    ],
    'Group Admin': [
      '/profile',
      '/profile/preferences',
      '/profile/alerts',
      '/profile/favorites',
      '/profile/platforms',
      '/profile/groups',
      '/profile/groups/create',
      `/profile/groups/${group}/settings`,
      `/data-console/groups/${group}`,
      '/data-console/groups/new',
      `/data-console/manage/${id}/dashboard`,
      { path: `/data-console/manage/${id}/parameters/${water}`, holds: CHART },
      '/data-console/manage/new',
      '/data-console-datasets/new',
      { path: `/data-console/${id}`, presses: 'Create an Alert' },
      '/add-ice-thickness',
      { path: '/legal', presses: /^Notifications/ },
      { path: '/add-ice-thickness/page', says: NOT_FOUND },
      { path: '/admin', says: 'Unauthorized' },
    ],
    'Site Admin': ['/admin', `/data-console-datasets/${dataset.id}/edit`],
  };
}
