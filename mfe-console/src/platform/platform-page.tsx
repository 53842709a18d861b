import { parameterGroupsQuery } from '@tern/shared/api';
import { links } from '@tern/shared/domain';
import { Page } from '@tern/shared/page';
import { NearbyBusinesses, PlatformWarnings } from '@tern/shared/platform';
import { Navigate, lazyComponent, useLocation, usePageTitle, useQuery } from '@tern/shared/runtime';
import type { Platform } from '@tern/shared/scene';
import { Grid, LoadBoundary, Stack } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { LatestReadings } from './latest-readings';
import { PlatformNotices } from './notices';
import { PartnersCard } from './partners-card';
import { PlatformHeader } from './platform-header';
import { AboutCard, LocationCard } from './side-cards';
import { WaterColumnCard } from './water-column-card';
import { WithPlatform } from './with-platform';

const ForecastCard = lazyComponent(
  async () => (await import('./weather/forecast-card')).ForecastCard,
);

function PlatformView({ platform }: { platform: Platform }): ReactElement {
  usePageTitle(platform.platform_name);
  return (
    <Page gap={4}>
      <PlatformHeader platform={platform} />

      <Grid
        gap={5}
        alignItems="start"
        gridTemplateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 340px' }}
      >
        <Stack gap={5}>
          <Stack gap={2}>
            <PlatformNotices platform={platform} />
            <PlatformWarnings platformId={platform.platform_id} />
          </Stack>
          <LatestReadings platform={platform} />
          <WaterColumnCard platform={platform} />
          <LoadBoundary name="The forecast">
            <ForecastCard platformId={platform.platform_id} />
          </LoadBoundary>
        </Stack>

        <Stack gap={4}>
          <LocationCard platform={platform} />
          <AboutCard platform={platform} />
          <PartnersCard platform={platform} />
          <NearbyBusinesses place={platform} layerStyle="card" p={4} />
        </Stack>
      </Grid>
    </Page>
  );
}

export function PlatformPage(): ReactElement {
  const { search } = useLocation();

  // Their chips stand over the tiles, and would push them down if they came after.
  useQuery(parameterGroupsQuery());

  return (
    <WithPlatform>
      {(platform) =>
        platform.platform_type === 'sampling_location' ? (
          <Navigate
            replace
            to={links.samplingSite(platform.platform_id, platform.obs_dataset_id) + search}
          />
        ) : (
          <PlatformView platform={platform} />
        )
      }
    </WithPlatform>
  );
}
