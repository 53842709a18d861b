import { links } from '@tern/shared/domain';
import { FavoriteButton, useFavorites } from '@tern/shared/platform';
import { useIsMobile, usePageTitle } from '@tern/shared/runtime';
import { Flex, Grid, Stack, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Breadcrumb, Page, PageTitle } from '../page/page';
import { identityLine, type Platform } from './identity';
import { LatestReadings } from './latest-readings';
import { PlatformNotices } from './notices';
import { AboutCard, LocationCard } from './side-cards';
import { StatusCard } from './status-card';
import { WithPlatform } from './with-platform';

function PlatformView({ platform }: { platform: Platform }): ReactElement {
  const isMobile = useIsMobile();
  const nickname = useFavorites().get(platform.obs_dataset_id);

  usePageTitle(platform.platform_name);
  return (
    <Page gap={{ base: 4, md: 5 }}>
      <Flex alignItems="flex-end" justifyContent="space-between" gap={3} flexWrap="wrap">
        <Stack gap={1} flex="1 1 360px" minW={0}>
          <Breadcrumb
            parents={[{ label: 'Observing Platforms', to: links.console() }]}
            current={platform.platform_name}
          />
          <Flex
            alignItems="flex-start"
            justifyContent={{ base: 'space-between', md: 'flex-start' }}
            gap={3}
            mt={1}
          >
            <PageTitle>{platform.platform_name}</PageTitle>
            <FavoriteButton
              obsDatasetId={platform.obs_dataset_id}
              words={isMobile ? 'never' : 'always'}
              mdDown={{ my: -1.5 }}
            />
          </Flex>
          <Text color="muted" overflowWrap="anywhere">
            {identityLine(platform)} · {platform.organization_name}
            {nickname && ` · Saved as “${nickname}”`}
          </Text>
        </Stack>
        <StatusCard platform={platform} />
      </Flex>

      <PlatformNotices platform={platform} />

      <Grid
        gap={5}
        alignItems="start"
        gridTemplateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 340px' }}
      >
        <LatestReadings platform={platform} />
        <Stack gap={4}>
          <LocationCard platform={platform} />
          <AboutCard platform={platform} />
        </Stack>
      </Grid>
    </Page>
  );
}

export function PlatformPage(): ReactElement {
  return <WithPlatform>{(platform) => <PlatformView platform={platform} />}</WithPlatform>;
}
