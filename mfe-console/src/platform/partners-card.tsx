import { partnerLogoUrl } from '@tern/shared/api';
import { useSwitch } from '@tern/shared/runtime';
import type { Platform } from '@tern/shared/scene';
import { Flex, Stack, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { OutsideLink } from './outside-link';
import { SideCard } from './side-card';

export function PartnersCard({ platform }: { platform: Platform }): ReactElement | null {
  const partners = platform.obs_dataset_partners.map(({ partner }) => partner);
  if (!useSwitch('sponsors') || partners.length === 0) return null;

  return (
    <SideCard title="Partners">
      <Stack as="ul" gap={3}>
        {partners.map(({ name, url, s3_path }, index) => (
          <Flex
            as="li"
            key={index}
            alignItems="center"
            gap={3}
            textStyle="label"
            overflowWrap="anywhere"
          >
            {s3_path && (
              <chakra.img
                src={partnerLogoUrl(s3_path)}
                alt=""
                loading="lazy"
                h={10}
                minW={10}
                maxW="120px"
                objectFit="contain"
              />
            )}
            <OutsideLink url={url}>{name}</OutsideLink>
          </Flex>
        ))}
      </Stack>
    </SideCard>
  );
}
