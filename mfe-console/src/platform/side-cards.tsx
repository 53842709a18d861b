import { links, platformTypeLabel, waterName } from '@tern/shared/domain';
import { RouterLink, lazyComponent, useSite } from '@tern/shared/runtime';
import { Box, Button, Flex, LoadBoundary, Stack, Text, chakra } from '@tern/shared/ui';
import { Database, Map as MapIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { decimalDegrees, degreesAndMinutes } from './coordinates';
import type { Platform } from './identity';

const LocationMap = lazyComponent(async () => (await import('@tern/shared/basemap')).LocationMap);

function SideCard({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Stack as="section" aria-label={title} layerStyle="card" gap={3} p={4} minW={0}>
      <chakra.h2 textStyle="cardTitle">{title}</chakra.h2>
      {children}
    </Stack>
  );
}

function Facts({ facts }: { facts: Record<string, string> }): ReactElement {
  return (
    <Stack as="dl" gap={1.5} textStyle="small">
      {Object.entries(facts).map(([name, value]) => (
        <Flex key={name} justifyContent="space-between" gap={3}>
          <chakra.dt color="muted" flexShrink={0}>
            {name}
          </chakra.dt>
          <chakra.dd fontWeight={600} textAlign="right" overflowWrap="anywhere">
            {value}
          </chakra.dd>
        </Flex>
      ))}
    </Stack>
  );
}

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

  return (
    <SideCard title="About">
      {platform.summary && (
        <Text textStyle="small" whiteSpace="pre-line" overflowWrap="anywhere">
          {platform.summary}
        </Text>
      )}
      <Facts
        facts={{
          Owner: platform.organization_name,
          Type: platformTypeLabel(platform.platform_type),
          Water: waterName(platform.body_of_water),
          ...(platform.ndbc_id && { 'NDBC station': platform.ndbc_id }),
        }}
      />
      {platform.is_public && (
        <Button asChild>
          <a href={dataPage}>
            <Database size={16} /> Data access and citation
          </a>
        </Button>
      )}
    </SideCard>
  );
}
