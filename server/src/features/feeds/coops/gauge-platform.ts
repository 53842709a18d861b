import type { Services } from '../../../infra/services';
import { setPlatformMetadata, type Platform } from '../../platforms';
import { OCEAN_SERVICE, ensureStationOwner, ensureStationPlatform } from '../station-platform';
import type { Gauge } from './replies';

/** A platform that NDBC's feed made first keeps its name and position. */
export async function ensureGaugePlatform(services: Services, gauge: Gauge): Promise<Platform> {
  const platform = await ensureStationPlatform(services, {
    source: 'coops',
    org_platform_id: gauge.code,
    organization_id: await ensureStationOwner(services, OCEAN_SERVICE),
    platform_name: gauge.name,
    platform_type: 'tower',
    latitude: gauge.latitude,
    longitude: gauge.longitude,
    metadata: {
      summary: `Water level station ${gauge.id} of NOAA's Center for Operational Oceanographic Products and Services.`,
      source: 'NOAA CO-OPS',
      source_url: `https://tidesandcurrents.noaa.gov/stationhome.html?id=${gauge.id}`,
    },
  });

  await setPlatformMetadata(services, platform.platform_id, {
    coops_station: gauge.id,
    water_level_datum: 'IGLD 1985',
  });
  return platform;
}
