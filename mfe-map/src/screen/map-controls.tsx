import { MapCredit, type Box as PixelBox } from '@tern/shared/basemap';
import { Box, Flex, Stack } from '@tern/shared/ui';
import type OlMap from 'ol/Map';
import type { ReactElement, ReactNode } from 'react';
import type { Inset } from '../view/movement';
import { ZoomButtons } from '../view/zoom-buttons';
import { SlotOutlet } from './slots';
import { WHEN_SHORT } from './use-is-compact';

/** Where the controls are over a map, so that its names can keep clear of them. */
export function coveredBoxes(
  map: OlMap,
  selector = '[data-covers-map], [data-slot] > *',
): PixelBox[] {
  const origin = map.getViewport()?.getBoundingClientRect() ?? { left: 0, top: 0 };

  return [...document.querySelectorAll(selector)].map((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();

    return { x: left - origin.left + width / 2, y: top - origin.top + height / 2, width, height };
  });
}

/** The open part of the map has room for the panels beside the top row. */
const WIDE = '@container (min-width: 900px)';

const TOP_GRID = {
  [WHEN_SHORT]: { minH: 'touch' },
  gridTemplateAreas: '"rows" "notice" "panels"',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gridTemplateRows: 'auto auto minmax(0, 1fr)',
  [WIDE]: {
    gridTemplateAreas: '"rows panels" "notice panels"',
    gridTemplateColumns: 'minmax(0, 1fr) auto',
    gridTemplateRows: 'auto minmax(0, 1fr)',
    '& > [data-slot=panels]': { mt: 0, ml: 4 },
  },
} as const;

/**
 * On a phone held sideways the legend and panels stand over the other controls, fingers zoom, and
 * the Support tab reaches the top. Beside a drawer, the second row gives way to the map, and over a
 * sheet all but the first.
 */
const SHORT_WINDOW = {
  '& [data-slot=bottomLeft] > *': { minH: 0, overflowY: 'auto' },
  [WHEN_SHORT]: {
    gap: 2,
    pt: 2,
    '@container (min-width: 481px)': { '& [data-slot=bottomRight]': { flexDirection: 'row' } },
    '& [data-slot=bottomLeft]': { position: 'absolute', inset: '56px auto 8px 16px', zIndex: 2 },
    '@container (max-width: 480px)': { '& [data-slot=topLeft]': { display: 'none' } },
    '& [data-slot=panels]': { position: 'absolute', inset: '56px 40px 8px auto', w: '396px' },
    '&[data-over-sheet] :is([data-slot=topLeft], [data-slot^=bottom], [data-zoom])': {
      display: 'none',
    },
  },
  [`${WHEN_SHORT} and (pointer: coarse)`]: {
    pr: 10,
    '& [data-zoom]': { display: 'none' },
  },
} as const;

/** A sheet leaves little of the map. Its corner keeps one column of icons, and fingers zoom. */
const OVER_SHEET = {
  '&[data-over-sheet]': {
    '& [data-slot=bottomRight] > button': { px: 0, '& > span': { srOnly: true } },
    '& [data-zoom]': { '@media (pointer: coarse)': { display: 'none' } },
  },
} as const;

export interface MapControlsProps {
  map: OlMap;
  inset: Inset;
  credit: string;
  /** A message, which stands in the middle under the top rows. */
  children: ReactNode;
}

/** Lays out everything that floats over the open part of the map, so that nothing overlaps. */
export function MapControls({ map, inset, credit, children }: MapControlsProps): ReactElement {
  return (
    <Stack
      position="absolute"
      top={0}
      right={0}
      zIndex={1}
      gap={{ base: 2, md: 3 }}
      p={{ base: 3, md: 4 }}
      pb={{ base: 6, md: 6 }}
      containerType="inline-size"
      pointerEvents="none"
      data-over-sheet={inset.bottom > 0 || undefined}
      css={[OVER_SHEET, SHORT_WINDOW]}
      style={inset}
    >
      <Box display="grid" flex={1} minH="104px" zIndex={1} css={TOP_GRID}>
        <Stack gridArea="rows" gap={2}>
          <Flex gap={{ base: 1.5, md: 2 }} alignItems="flex-start">
            <SlotOutlet name="filters" flex={1} minW={0} alignItems="center" flexWrap="wrap" />
            <SlotOutlet name="favorites" />
            <SlotOutlet name="topRight" />
          </Flex>
          <SlotOutlet name="tags" flexWrap="wrap" />
          <SlotOutlet name="topLeft" flexWrap="wrap" alignItems="center" />
        </Stack>

        <Flex
          gridArea="notice"
          px={5}
          justifyContent="center"
          alignItems="flex-start"
          css={{ '& > *': { pointerEvents: 'auto', mt: 2 } }}
        >
          {children}
        </Flex>

        <SlotOutlet
          name="panels"
          gridArea="panels"
          flexDirection="column"
          justifySelf={{ md: 'end' }}
          w={{ base: 'auto', md: '396px' }}
          mr={{ base: 5, md: 0 }}
          maxW="full"
          minH={0}
          mt={2}
        />
      </Box>

      <Flex gap={2} minH={0}>
        <SlotOutlet name="bottomLeft" flexDirection="column" justifyContent="flex-end" minW={0} />
        <Stack
          ml="auto"
          gap={2}
          flexDirection={{ base: 'row', md: 'column' }}
          alignItems="flex-end"
          justifyContent="flex-end"
        >
          <SlotOutlet name="bottomRight" flexDirection="column" alignItems="flex-end" />
          <Box data-covers-map data-zoom pointerEvents="auto">
            <ZoomButtons map={map} />
          </Box>
        </Stack>
      </Flex>

      <SlotOutlet name="bottom" flexDirection="column" />

      <MapCredit data-covers-map>
        {['Not for navigation', credit].filter(Boolean).join(' · ')}
      </MapCredit>
    </Stack>
  );
}
