import type { Reading } from '@tern/shared/scene';

/** One quantity of one platform, at several depths. */
export interface ColumnSource {
  obsDatasetId: number;
  /** As `columnSensors` gives them. */
  sensors: readonly Reading[];
}

export interface Margins {
  left: number;
  right: number;
}

const WIDE = { left: 48, right: 78 };
const NARROW = { left: 48, right: 12 };

/** Room for the depths and the colour scale, which on a phone goes beneath. */
export function columnMargins(isMobile: boolean): Margins {
  return isMobile ? NARROW : WIDE;
}
