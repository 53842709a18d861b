import { links } from '@tern/shared/domain';
import { Breadcrumb, PageTitle } from '@tern/shared/page';
import { FavoriteButton, ManageButton, useFavorites } from '@tern/shared/platform';
import { useIsMobile } from '@tern/shared/runtime';
import { identityLine, type Platform } from '@tern/shared/scene';
import { Flex, Stack, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { PlatformActions } from './platform-actions';
import { StatusCard } from './status-card';

export function PlatformHeader({ platform }: { platform: Platform }): ReactElement {
  const isMobile = useIsMobile();
  const hasOneAction = platform.platform_type === 'sampling_location';
  const nickname = useFavorites().get(platform.obs_dataset_id);

  return (
    <Stack gap={3}>
      <Stack gap={1}>
        <Breadcrumb
          parents={[{ label: 'Observing Platforms', to: links.console() }]}
          current={platform.platform_name}
        />
        <Flex alignItems="flex-start" justifyContent="space-between" gap={3} mt={1}>
          <PageTitle>{platform.platform_name}</PageTitle>
          {isMobile && <FavoriteButton obsDatasetId={platform.obs_dataset_id} my={-1.5} />}
          {!isMobile && <ManageButton platform={platform} />}
        </Flex>
        <Text color="muted" overflowWrap="anywhere">
          {identityLine(platform)} · {platform.organization_name}
          {nickname && ` · Saved as “${nickname}”`}
        </Text>
      </Stack>

      <Flex
        flexDirection={{ base: hasOneAction ? 'row' : 'column', md: 'row' }}
        alignItems={{ base: hasOneAction ? 'center' : 'stretch', md: 'center' }}
        justifyContent="space-between"
        flexWrap={{ md: 'wrap' }}
        gap={{ base: 2, md: 3 }}
      >
        <StatusCard platform={platform} />
        <PlatformActions platform={platform} />
      </Flex>
      {isMobile && hasOneAction && <ManageButton platform={platform} mt={-1} />}
    </Stack>
  );
}
