import {
  PILL_BORDER_COLOR,
  PILL_RULE_COLOR,
  PILL_SHADOW_COLOR,
  SELECTED_SCALE,
} from '@tern/shared/scene';
import type { SystemStyleObject } from '@tern/shared/ui';

/** One rule for all the markers, as styling each of hundreds would slow the map. */
export const PILL_STYLE: SystemStyleObject = {
  '& button': {
    position: 'absolute',
    top: 0,
    left: 0,
    visibility: 'hidden',
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'center',
    gap: '0.2em',
    bg: 'card',
    color: 'ink',
    border: `1px solid ${PILL_BORDER_COLOR}`,
    borderRadius: 'full',
    boxShadow: `0 1px 3px ${PILL_SHADOW_COLOR}`,
    fontSize: '14px',
    lineHeight: 1,
    whiteSpace: 'nowrap',
    cursor: 'pointer',
    pointerEvents: 'auto',
    _hover: {
      borderColor: 'ink',
      boxShadow: '0 0 0 1px var(--tern-colors-ink), 0 2px 6px #10283A45',
    },
    // The area that takes a tap is 44 px high.
    _before: { content: '""', position: 'absolute', inset: '-10px -5px' },
    '& img': { flexShrink: 0, ml: '-3px', borderRadius: 'full' },
    '& small': { fontSize: '0.86em', fontWeight: 600, color: 'muted' },
    '& b + small': { ml: '1px', pl: 1, borderLeft: `1px solid ${PILL_RULE_COLOR}` },
    '& [data-star]': { position: 'absolute', top: '-9px', right: '-6px' },
    '&[aria-current=true]': {
      '--doubt-color': 'var(--tern-colors-suspect)',
      bg: 'ink',
      color: 'card',
      borderColor: 'ink',
      boxShadow: '0 0 0 2px white, 0 0 0 5px var(--tern-colors-accent), 0 3px 10px 3px #10283A40',
      fontSize: `${14 * SELECTED_SCALE - 1}px`,
      outlineOffset: '7px',
      '& small': { color: 'card' },
      '& > svg': { bg: 'card', borderRadius: 'full', p: '1px' },
    },
  },
};
