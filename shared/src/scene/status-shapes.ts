import type { PlatformStatus } from '@tern/shared/domain';
import { FIXED_COLORS } from './colors';

/** A filled SVG path. `currentColor` is the status's own colour. */
export interface ShapePart {
  d: string;
  stroke?: string;
  strokeWidth?: number;
  strokeLinecap?: 'round';
}

export const STATUS_SHAPE_SIZE = 14;

const { suspectInk, card } = FIXED_COLORS;

/** Each status has a shape of its own, so that none is told by colour alone. */
export const STATUS_SHAPES: Record<PlatformStatus, ShapePart[]> = {
  active: [{ d: 'M2 7a5 5 0 1 0 10 0A5 5 0 1 0 2 7Z' }],
  unavailable: [{ d: 'M7 1 13 7 7 13 1 7Z', stroke: suspectInk, strokeWidth: 1.2 }],
  recovered: [
    { d: 'M3.5 1.5h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2Z' },
    { d: 'M4.3 7h5.4', stroke: card, strokeWidth: 1.8 },
  ],
  inactive: [
    { d: 'M7 1.4 13 12.2H1Z', stroke: 'currentColor' },
    { d: 'M7 5v3.6M7 9.8v1.4', stroke: card, strokeWidth: 1.5 },
  ],
  decommissioned: [
    { d: 'm3 3 8 8m0-8-8 8', stroke: 'currentColor', strokeWidth: 2.2, strokeLinecap: 'round' },
  ],
  sampling: [{ d: 'M7 1C9 4 11.5 6 11.5 8.7a4.5 4.5 0 0 1-9 0C2.5 6 5 4 7 1Z' }],
};

/** Points north, and fits a 14 px square about the origin. */
export const ARROW_PATH = 'M0-6.5 4.5 5.5 0 3-4.5 5.5Z';
