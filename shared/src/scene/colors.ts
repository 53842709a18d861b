import { DEPTH_RAMP, rampColor } from '@tern/shared/domain';

/** Colours that mean the same under every brand. */
export const FIXED_COLORS = {
  card: '#FFFFFF',
  divider: '#DEDCD2',
  border: '#7C8A92',
  well: '#E9E7DD',
  pass: '#157F4B',
  suspect: '#F2BE22',
  suspectInk: '#7A5A00',
  suspectTint: '#FDF3D0',
  recovered: '#B85A0A',
  fail: '#B8232F',
  neutral: '#5F6B73',
  sampling: '#6A429B',
} as const;

export const PILL_BORDER_COLOR = '#5B7684';
export const PILL_SHADOW_COLOR = '#10283A38';
export const PILL_RULE_COLOR = '#C3C2B8';

export const LAND_COLOR = '#EEECE4';
export const INLAND_WATER = '#D3E0E3';
export const SHORELINE = '#5B7684';
export const COUNTRY_LINE = '#10283A40';
export const STATE_LINE = '#C3C2B8';

/** Ten bands end a little past the ramp's middle, where a lake's name can still be read. */
const RAMP_STOPS_PER_TONE = 0.235;

export function shadeColor(tone: number): string {
  return rampColor(DEPTH_RAMP, ((tone + 1) * RAMP_STOPS_PER_TONE) / (DEPTH_RAMP.length - 1));
}
