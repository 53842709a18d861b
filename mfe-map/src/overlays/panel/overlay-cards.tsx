import { Box, Flex, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import type { Overlay } from '../../view/map-state';
import { OVERLAY_LABELS } from '../kinds';
import { CardPicture } from './card-picture';

const CHOSEN = {
  '&[aria-pressed=true]': {
    fontWeight: 700,
    '& > div': { boxShadow: '0 0 0 2px white, 0 0 0 4px var(--tern-colors-ink)' },
  },
} as const;

export interface OverlayCardsProps<Choice extends Overlay> {
  overlays: readonly Choice[];
  chosen: Overlay | null;
  onChoose: (overlay: Choice) => void;
}

export function OverlayCards<Choice extends Overlay>({
  overlays,
  chosen,
  onChoose,
}: OverlayCardsProps<Choice>): ReactElement {
  return (
    <Flex gap={2.5} alignItems="flex-start">
      {overlays.map((overlay) => (
        <chakra.button
          key={overlay}
          type="button"
          aria-pressed={overlay === chosen}
          flex={1}
          borderRadius="7px"
          outlineOffset="5px"
          textStyle="fine"
          lineHeight={1.2}
          cursor="pointer"
          css={CHOSEN}
          _hover={{ '& svg': { filter: 'brightness(1.06)' } }}
          onClick={() => onChoose(overlay)}
        >
          <Box h={10} mb={1.5} borderRadius="7px" overflow="hidden">
            <CardPicture overlay={overlay} />
          </Box>
          <chakra.span
            display="block"
            w={overlays.length > 3 ? 'min-content' : undefined}
            mx="auto"
          >
            {OVERLAY_LABELS[overlay]}
          </chakra.span>
        </chakra.button>
      ))}
    </Flex>
  );
}
