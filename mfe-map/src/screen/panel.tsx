import { COLLAPSED_SHEET_PX, DRAWER_WIDTH_PX } from '@tern/shared/scene';
import { chakra } from '@tern/shared/ui';
import type { Inset } from '../view/movement';

export const NO_INSET: Inset = { left: 0, bottom: 0 };

/** What an open panel hides of the map. */
export function panelInset(isMobile: boolean, sheetPx = COLLAPSED_SHEET_PX): Inset {
  return isMobile ? { left: 0, bottom: sheetPx } : { left: DRAWER_WIDTH_PX, bottom: 0 };
}

/** A drawer at the left of the map, or a sheet at the bottom of a phone. */
export const Panel = chakra('section', {
  base: {
    position: 'absolute',
    left: 0,
    bottom: 0,
    zIndex: 'sheet',
    display: 'flex',
    flexDirection: 'column',
    w: { base: 'full', md: `${DRAWER_WIDTH_PX}px` },
    h: { base: `${COLLAPSED_SHEET_PX}px`, md: 'full' },
    bg: 'card',
    borderTopRadius: { base: 'sheet', md: 0 },
    boxShadow: { base: '0 -1px 2px #10283A24, 0 -6px 20px #10283A1A', md: 'floating' },
    overflow: 'clip',
    outline: 'none',
    transition: 'height 200ms',
    _motionReduce: { transition: 'none' },
  },
});

/** The part of a panel that scrolls. */
export const PanelBody = chakra('div', {
  base: {
    display: 'flex',
    flexDirection: 'column',
    flex: 1,
    minH: 0,
    px: 4,
    py: 3,
    bg: 'paper',
    overflowY: 'auto',
    overscrollBehavior: 'contain',
    '& > *': { flexShrink: 0 },
  },
});
