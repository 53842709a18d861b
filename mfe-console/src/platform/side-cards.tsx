import { platformMetadataQuery } from '@tern/shared/api';
import {
  decimalDegrees,
  degreesAndMinutes,
  links,
  platformTypeLabel,
  waterName,
} from '@tern/shared/domain';
import { Facts, PlatformPicture } from '@tern/shared/platform';
import { RouterLink, lazyComponent, useQuery, useSite } from '@tern/shared/runtime';
import type { Platform } from '@tern/shared/scene';
import { Box, Button, LoadBoundary, Stack, Text } from '@tern/shared/ui';
import { Archive, Database, Map as MapIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { OutsideLink } from './outside-link';
import { SideCard } from './side-card';

const LocationMap = lazyComponent(async () => (await import('@tern/shared/basemap')).LocationMap);

export function LocationCard({ platform }: { platform: Platform }): ReactElement {
  const { latitude, longitude } = platform;

  return (
    <SideCard title="Location">
      <Box h="200px" bg="well" borderRadius="control" overflow="auto">
        <LoadBoundary name="The map" fallback={null} errorStyle={{ py: 2 }}>
          <LocationMap
            latitude={latitude}
            longitude={longitude}
            label={`Map of where ${platform.platform_name} is`}
          />
        </LoadBoundary>
      </Box>
      <Facts facts={{ Degrees: decimalDegrees(platform), Minutes: degreesAndMinutes(platform) }} />
      <Button asChild>
        <RouterLink to={links.map({ platform: platform.org_platform_id })}>
          <MapIcon size={16} /> View in Map
        </RouterLink>
      </Button>
    </SideCard>
  );
}

export function AboutCard({ platform }: { platform: Platform }): ReactElement {
  // The server writes this page itself, so it is beside the API and outside the router.
  const dataPage = useSite().apiUrl.replace(
    /api\/$/,
    `erddap/tabledap/obs_${platform.obs_dataset_id}.html`,
  );
  const { data: metadata } = useQuery(platformMetadataQuery(platform.obs_dataset_id));
  const attribute = (name: string): string | undefined =>
    metadata?.find(({ attribute_name }) => attribute_name === name)?.attribute_value;
  const summary = attribute('summary') ?? platform.summary;
  const institution = attribute('institution');
  const source = attribute('source');

  return (
    <SideCard title="About">
      <PlatformPicture summary={platform} />
      {summary && (
        <Text textStyle="small" whiteSpace="pre-line" overflowWrap="anywhere">
          {summary}
        </Text>
      )}
      <Facts
        facts={{
          Owner: platform.organization_name,
          ...(institution && { Institution: institution }),
          Type: platformTypeLabel(platform.platform_type),
          Water: waterName(platform.body_of_water),
          ...(platform.ndbc_id && { 'NDBC station': platform.ndbc_id }),
          ...(source && {
            Source: <OutsideLink url={attribute('source_url')}>{source}</OutsideLink>,
          }),
        }}
      />
      <Stack gap={2}>
        <Button asChild>
          <RouterLink to={links.platformRecord(platform.obs_dataset_id)}>
            <Archive size={16} /> Non-real-time data
          </RouterLink>
        </Button>
        {platform.is_public && (
          <Button asChild>
            <a href={dataPage}>
              <Database size={16} /> Data access and citation
            </a>
          </Button>
        )}
      </Stack>
    </SideCard>
  );
}
