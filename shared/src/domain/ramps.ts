export const KELVIN_AT_ZERO_CELSIUS = 273.15;

const TEMPERATURE_STOPS: readonly (readonly [celsius: number, color: string])[] = [
  [0, '#1B2A6B'],
  [6.5, '#244C96'],
  [10.5, '#2C74B3'],
  [15.5, '#4FAFD0'],
  [19.5, '#B4E5D3'],
  [21, '#F6EBA6'],
  [23.5, '#F5B457'],
  [29.5, '#B23A2A'],
];

/** Shallow to deep. */
export const DEPTH_RAMP = ['#E3F1F5', '#A9D0E2', '#66A3CB', '#2F6BA5', '#14346B'] as const;

/** Slow to fast. */
export const CURRENT_RAMP = ['#E6F4EA', '#9AD4BE', '#3FA3A0', '#1C6684', '#15305B'] as const;
export const WIND_RAMP = ['#F5EEF8', '#CDB5E0', '#9C78C4', '#6A429B', '#38195E'] as const;

/** Each has a contrast of 3:1 or better on white. */
export const SERIES_COLORS = [
  '#0B5C8A',
  '#1B8A6B',
  '#8A5CC2',
  '#D9619A',
  '#A87A00',
  '#3A9AE8',
  '#B2401A',
  '#6B4A2B',
  '#55626B',
] as const;

/** The `#RRGGBB` colour that lies a share of the way from one to another. */
export function mixColors(from: string, to: string, share: number): string {
  const channel = (color: string, at: number): number => parseInt(color.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) =>
    Math.round(channel(from, at) * (1 - share) + channel(to, at) * share),
  );

  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`.toUpperCase();
}

/** The colour a share of the way along evenly spaced stops. Beyond an end, it is that end's. */
export function rampColor(ramp: readonly string[], share: number): string {
  const stop = Math.min(Math.max(share, 0), 1) * (ramp.length - 1);
  const [from = '#000000', to = from] = ramp.slice(Math.floor(stop));

  return mixColors(from, to, stop % 1);
}

/** The one water-temperature ramp, in bands of half a degree Celsius. */
export function temperatureColor(kelvin: number): string {
  const band = Math.floor((kelvin - KELVIN_AT_ZERO_CELSIUS) * 2 + 1e-9) / 2;
  const lower = TEMPERATURE_STOPS.findLast(([celsius]) => celsius <= band);
  const upper = TEMPERATURE_STOPS.find(([celsius]) => celsius > band);

  if (!lower || !upper) return (lower ?? upper)?.[1] ?? '#000000';
  return mixColors(lower[1], upper[1], (band - lower[0]) / (upper[0] - lower[0]));
}
