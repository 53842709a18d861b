import type { ObsDatasetSummary } from '@tern/shared/contract';
import { sql } from 'kysely';
import type { Db } from '../../infra/database';
import { VISITOR, visibleTo, type Viewer } from '../access';
import type { PlatformFilter } from '../platforms';
import { loadFleet, platformIdsOf, type FleetPlatform } from './load-fleet';

type Details = Pick<
  ObsDatasetSummary,
  'organization_name' | 'summary' | 'is_public' | 'obs_dataset_message' | 'obs_dataset_partners'
>;

async function loadDetails(db: Db, platformIds: number[]): Promise<Map<number, Details>> {
  const { rows } = await sql<Details & { platform_id: number }>`
    select platform_id, organizations.name as organization_name,
      ${visibleTo(VISITOR, { owner: 'platforms.organization_id' })} as is_public,
      (select attribute_value from platform_metadata metadata
        where metadata.platform_id = platforms.platform_id and attribute_name = 'summary'
      ) as summary,
      (select json_build_object('obs_dataset_messages_id', message_id, 'message', message)
        from platform_messages messages where messages.platform_id = platforms.platform_id
        order by message_id desc limit 1
      ) as obs_dataset_message,
      (select coalesce(json_agg(json_build_object('partner', json_build_object(
          'partner_id', partner_id,
          'name', partners.name, 'url', partners.url, 's3_path', logo_path)) order by partner_id), '[]')
        from platform_partners partners where partners.platform_id = platforms.platform_id
      ) as obs_dataset_partners
    from platforms join organizations using (organization_id)
    where platform_id = any(${platformIds})`.execute(db);

  return new Map(rows.map(({ platform_id, ...details }) => [platform_id, details]));
}

function toSummary(platform: FleetPlatform, details: Details): ObsDatasetSummary {
  const { platform_id, organization_id, latitude, longitude, body_of_water, event } = platform;

  return {
    obs_dataset_id: platform.obs_dataset_id,
    org_platform_id: platform.org_platform_id,
    platform_name: platform.platform_name,
    organization_id,
    ...details,
    last_updated: platform.lastUpdated,
    date_only: platform.dateOnly,
    created_at: platform.created_at.toISOString(),
    ndbc_id: platform.ndbc_id,
    ndbc_sharing: platform.ndbc_sharing,
    ncei_archiving: platform.ncei_archiving,
    deployment_site: { latitude, longitude, body_of_water },
    obs_dataset_platform_assignment: {
      platform_id,
      platform: {
        platform_id,
        platform_type: platform.platform_type,
        organization_id,
        external_id_type: platform.external_id_type,
        webcam_url: platform.webcam_url,
        picture_url: platform.picture_url,
        platform_event: event && {
          ...event,
          last_updated_parameter_in_hours: platform.hoursSinceUpdate,
        },
      },
    },
  };
}

export async function listSummaries(
  db: Db,
  viewer: Viewer,
  filter: PlatformFilter = {},
): Promise<ObsDatasetSummary[]> {
  const fleet = await loadFleet(db, viewer, filter);
  const details = await loadDetails(db, platformIdsOf(fleet));

  return fleet.flatMap((platform) => {
    const found = details.get(platform.platform_id);
    return found ? [toSummary(platform, found)] : [];
  });
}
