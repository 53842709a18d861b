import { SERIES_COLORS, type PlatformStatus } from '@tern/shared/domain';

// What a brand gets for a field that it leaves out. Operators rely on these, so they do not change.

export const DEFAULT_COLORS = {
  paper: '#F7F5EF',
  ink: '#10283A',
  muted: '#4C606C',
  primary: '#0B5C8A',
  accent: '#C8401B',
  accentOnInk: '#FF8A5C',
  tint: '#E4EFF4',
};

export const DEFAULT_MARKER_COLORS: Record<PlatformStatus, string> = {
  active: '#157F4B',
  unavailable: '#F2BE22',
  recovered: '#B85A0A',
  inactive: '#B8232F',
  decommissioned: '#5F6B73',
  sampling: '#6A429B',
};

/** Each has a contrast of 3:1 or better on white. The first nine are the easiest to tell apart. */
// prettier-ignore
export const DEFAULT_PARAMETER_COLORS = [
  ...SERIES_COLORS,
  '#14346B', '#6B8E23', '#A02C7D', '#D2691E', '#00838F', '#5B4FCF', '#8B1E3F',
  '#2E5E2E', '#C2559E', '#7A6A00', '#4F7CAC', '#E0524D', '#38195E', '#3C9D4E',
  '#9C6644', '#1C6684', '#A569BD', '#7D8B3A', '#C2185B', '#2A9D9F', '#2F3E46',
];

/** All five lakes. */
export const DEFAULT_VIEW = {
  latitude: 44.745,
  longitude: -84.373,
  zoom: 5,
};

/** How much further out a phone looks than a wide screen. */
export const PHONE_ZOOM_STEP = 1.2;
