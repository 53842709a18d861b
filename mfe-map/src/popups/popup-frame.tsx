import { formatMomentAge, momentIn, platformTypeLabel } from '@tern/shared/domain';
import { StatusBadge } from '@tern/shared/platform';
import { lazyComponent, useClock } from '@tern/shared/runtime';
import type { Cluster } from '@tern/shared/scene';
import { Box, Flex, LoadBoundary, Span, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { POPUP_WIDTH_PX, type Placement } from './placement';
import { PopupNote } from './popup-note';

const PopupBody = lazyComponent(async () => (await import('./popup-body')).PopupBody);

export interface PopupFrameProps {
  id: string;
  cluster: Cluster;
  placement: Placement;
  onPointerMove: () => void;
  onPointerLeave: () => void;
}

/** Says which platform a marker stands for. What it holds depends on the kind of platform. */
export function PopupFrame({ cluster, placement, ...rest }: PopupFrameProps): ReactElement {
  const { nowSeconds } = useClock();
  const { platform, status } = cluster.lead;
  const { last_updated: lastUpdated } = platform;

  return createPortal(
    <Box
      {...rest}
      role="tooltip"
      layerStyle="floating"
      position="fixed"
      zIndex="tooltip"
      w={`${POPUP_WIDTH_PX}px`}
      px={4}
      py={3}
      overflowWrap="anywhere"
      style={placement}
    >
      <Text textStyle="eyebrow" color="muted" truncate>
        {platform.org_platform_id} · {platformTypeLabel(platform.platform_type)}
      </Text>
      <Text textStyle="cardTitle" mt={0.5} lineClamp={2}>
        {platform.platform_name}
      </Text>

      {status !== 'sampling' && (
        <Flex
          mt={1.5}
          justifyContent="space-between"
          columnGap={2}
          flexWrap="wrap"
          textStyle="caption"
        >
          <Span fontWeight={600}>
            <StatusBadge status={status} />
          </Span>
          {lastUpdated !== null && (
            <Span color="muted">
              Updated {formatMomentAge(momentIn(platform, lastUpdated), nowSeconds)}
            </Span>
          )}
        </Flex>
      )}

      <Box mt={2.5} pt={2} borderTop="divider">
        <LoadBoundary name="The readings" fallback={<PopupNote>Loading...</PopupNote>}>
          <PopupBody platform={platform} />
        </LoadBoundary>
      </Box>

      {cluster.others.length > 0 && (
        <Text mt={2} pt={2} borderTop="divider" textStyle="caption">
          <b>+{cluster.others.length}</b> more nearby
        </Text>
      )}
    </Box>,
    document.body,
  );
}
