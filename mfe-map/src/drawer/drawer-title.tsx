import { platformTypeLabel, waterName } from '@tern/shared/domain';
import { FavoriteButton, StatusBadge } from '@tern/shared/platform';
import { useIsMobile } from '@tern/shared/runtime';
import { sheetTitleSize, type Pin } from '@tern/shared/scene';
import { Flex, Span, Text, chakra } from '@tern/shared/ui';
import type { ReactElement, ReactNode, Ref } from 'react';

export interface DrawerTitleProps {
  pin: Pin;
  /** The name is kept low, with the status above it. */
  isCompact: boolean;
  headingRef: Ref<HTMLHeadingElement>;
  /** The buttons in its corner. */
  children: ReactNode;
}

export function DrawerTitle({
  pin,
  isCompact,
  headingRef,
  children,
}: DrawerTitleProps): ReactElement {
  const { obs_dataset_id, org_platform_id, platform_name, platform_type, body_of_water } =
    pin.platform;
  const isMobile = useIsMobile();
  const facts = [
    org_platform_id,
    // A sampling location's status already names its type.
    ...(pin.status === 'sampling' ? [] : [platformTypeLabel(platform_type)]),
    ...(isCompact ? [] : [waterName(body_of_water)]),
  ];

  return (
    <chakra.div display="grid" gridTemplateColumns="minmax(0, 1fr) auto" alignItems="center">
      <chakra.h2
        ref={headingRef}
        tabIndex={-1}
        gridRow={2}
        gridColumn={{ base: 1, md: '1 / 3' }}
        pr={{ md: 9 }}
        textStyle="title"
        fontSize={isCompact ? sheetTitleSize(platform_name) : { base: '24px', md: '28px' }}
        pt={0.5}
        overflowWrap="anywhere"
        outline="none"
        lineClamp={isCompact ? 2 : undefined}
        aria-live="polite"
      >
        {platform_name}
      </chakra.h2>

      {!isMobile && (
        <FavoriteButton
          obsDatasetId={obs_dataset_id}
          gridArea="2 / 2"
          placeSelf="start end"
          mr={-2}
          md={{ boxSize: 9 }}
        />
      )}

      <Text
        gridRow={1}
        gridColumn={isCompact ? '1 / 3' : 1}
        display="flex"
        gap={1}
        textStyle="eyebrow"
        color="muted"
      >
        {isCompact && (
          <Span display="flex" flexShrink={0} color="ink">
            <StatusBadge status={pin.status} />
          </Span>
        )}
        <Span truncate={isCompact} minW={0} overflowWrap="anywhere">
          {isCompact && '· '}
          {facts.join(' · ')}
        </Span>
      </Text>

      <Flex
        gridColumn={2}
        gridRow={{ base: '1 / 3', md: 1 }}
        alignSelf="start"
        mr={-2}
        {...(isCompact && { gridRow: 2, alignSelf: 'center', my: -2 })}
      >
        {isMobile && <FavoriteButton obsDatasetId={obs_dataset_id} />}
        {children}
      </Flex>
    </chakra.div>
  );
}
