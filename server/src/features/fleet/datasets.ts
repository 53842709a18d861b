import type { ObsDataset, ObsDatasetCollection, PlatformMarker } from '@tern/shared/contract';
import { HEADLINES } from '@tern/shared/domain';
import type { Db } from '../../infra/database';
import type { Viewer } from '../access';
import { listLatest } from '../observations';
import { listParameters } from '../parameters';
import type { PlatformFilter } from '../platforms';
import { pickHeadlines } from './headlines';
import { byPlatform, loadFleet, platformIdsOf, type FleetPlatform } from './load-fleet';

function toDataset(platform: FleetPlatform): ObsDataset {
  return {
    obs_dataset_id: platform.obs_dataset_id,
    platform_id: platform.platform_id,
    org_platform_id: platform.org_platform_id,
    platform_name: platform.platform_name,
    platform_type: platform.platform_type,
    platform_event: platform.event?.event ?? null,
    organization_id: platform.organization_id,
    body_of_water: platform.body_of_water,
    longitude: platform.longitude,
    latitude: platform.latitude,
    last_updated: platform.lastUpdated,
    date_only: platform.dateOnly,
  };
}

export async function listDatasets(
  db: Db,
  viewer: Viewer,
  filter: PlatformFilter = {},
): Promise<ObsDataset[]> {
  return (await loadFleet(db, viewer, filter)).map(toDataset);
}

export async function listMarkers(
  db: Db,
  viewer: Viewer,
  cutoffHours: number,
  filter: PlatformFilter = {},
): Promise<PlatformMarker[]> {
  const fleet = await loadFleet(db, viewer, filter);
  const latest = byPlatform(
    await listLatest(db, viewer, {
      platformIds: platformIdsOf(fleet),
      standardNames: Object.values(HEADLINES),
    }),
  );

  return fleet.map((platform) => {
    const dataset = toDataset(platform);
    const own = latest.get(platform.platform_id) ?? [];
    const dates = new Set(dataset.date_only);

    for (const { date_only, timestamp } of own) if (date_only) dates.add(timestamp);
    return {
      ...dataset,
      date_only: dates.size > 0 ? [...dates] : undefined,
      readings: pickHeadlines(own, cutoffHours),
    };
  });
}

export async function listFeatures(
  db: Db,
  viewer: Viewer,
  filter: PlatformFilter = {},
): Promise<ObsDatasetCollection['features']> {
  const fleet = await loadFleet(db, viewer, filter);
  const parameters = byPlatform(
    await listParameters(db, viewer, { platformIds: platformIdsOf(fleet) }),
  );

  return fleet.map((platform) => {
    const { longitude, latitude, ...dataset } = toDataset(platform);
    // A thermistor string is one kind of measurement, however many depths it has.
    const kinds = new Map(
      parameters
        .get(platform.platform_id)
        ?.map(({ name_vocabulary, standard_name }) => [
          `${name_vocabulary} ${standard_name}`,
          { name_vocabulary, standard_name },
        ]),
    );

    return {
      type: 'Feature',
      geometry: { type: 'Point', coordinates: [longitude, latitude] },
      properties: {
        ...dataset,
        last_updated_parameter_in_hours: platform.hoursSinceUpdate,
        platform: { external_id_type: platform.external_id_type },
        parameters: [...kinds.values()],
      },
    };
  });
}
