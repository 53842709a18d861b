import {
  CURRENT_RAMP,
  DEPTH_RAMP,
  KELVIN_AT_ZERO_CELSIUS,
  WIND_RAMP,
  rampColor,
  temperatureColor,
} from '@tern/shared/domain';
import type { ForecastOverlay } from './kinds';

/** Colours for values from 0 to `top`, in the unit of the layer's files: °C, m/s or m. */
export interface Scale {
  top: number;
  /** The width of one colour's band. */
  band: number;
  /** Whether the last colour also stands for all above it. */
  isOpenEnded?: boolean;
  /** The values that a legend names. */
  breaks: readonly number[];
  colorOf: (value: number) => string;
}

const BREAKS: Record<ForecastOverlay, Record<'desktop' | 'phone', number[]>> = {
  surface_water_temperature: {
    desktop: [0, 6.5, 10.5, 15.5, 19.5, 23.5, 29.5],
    phone: [0, 5.5, 10.5, 15.5, 20.5, 25.5, 29.5],
  },
  water_current: {
    desktop: [0, 0.2, 0.4, 0.6, 0.8, 1, 1.3],
    phone: [0, 0.2, 0.4, 0.6, 0.8, 1, 1.2],
  },
  wind_current: { desktop: [0, 3, 5, 7, 9, 11, 13], phone: [0, 3, 6, 9, 12, 14, 16] },
};

const DEPTH_COLORS = 48;

const COLD_TOP_CELSIUS = 8;

/** Tints of the ramp's own navy, which cannot be taken for its summer blues. */
const COLD_RAMP = ['#1B2A6B', '#2E50A6', '#6A90D9', '#B9D0F4', '#F0F5FD'];

/** For winter, when all the water lies in the first, nearly even, quarter of the full ramp. */
export const COLD_SCALE: Scale = {
  top: COLD_TOP_CELSIUS,
  breaks: [0, 2, 4, 6, 8],
  band: 0.5,
  colorOf: (c) => rampColor(COLD_RAMP, c / COLD_TOP_CELSIUS),
};

/** Anything above the top takes the last band's colour, so that the legend holds every colour. */
function openEnded(breaks: number[], band: number, colorAt: (share: number) => string): Scale {
  const top = Math.max(...breaks);
  const lastMiddle = (Math.round(top / band) - 0.5) * band;

  return {
    top,
    breaks,
    band,
    isOpenEnded: true,
    colorOf: (value) => colorAt(Math.min(value, lastMiddle) / top),
  };
}

export function forecastScale(overlay: ForecastOverlay, isMobile: boolean): Scale {
  const breaks = BREAKS[overlay][isMobile ? 'phone' : 'desktop'];
  const top = Math.max(...breaks);

  switch (overlay) {
    case 'surface_water_temperature':
      return {
        top,
        breaks,
        band: 0.5,
        colorOf: (c) => temperatureColor(c + KELVIN_AT_ZERO_CELSIUS),
      };
    case 'water_current':
      // Most currents are slow, so the slow end gets most of the colours.
      return openEnded(breaks, 0.05, (share) => rampColor(CURRENT_RAMP, Math.sqrt(share)));
    case 'wind_current':
      return openEnded(breaks, 1, (share) => rampColor(WIND_RAMP, share));
  }
}

/** Its breaks are round numbers of a unit. Shallow water gets most of the colours. */
export function depthScale(maxMeters: number, metersPerUnit: number): Scale {
  const most = Math.max(maxMeters, 1) / metersPerUnit;
  const power = 10 ** Math.floor(Math.log10(most / 5));
  const step = ([1, 2, 3, 5].find((times) => times * power * 5 >= most) ?? 10) * power;
  const breaks = Array.from(
    { length: Math.ceil(most / step) + 1 },
    (_, index) => index * step * metersPerUnit,
  );
  const top = Math.max(...breaks);
  const shade = (meters: number): number => Math.sqrt(Math.max(meters, 0) / Math.max(maxMeters, 1));

  return {
    top,
    breaks,
    band: top / DEPTH_COLORS,
    colorOf: (m) => rampColor(DEPTH_RAMP, Math.round(shade(m) * DEPTH_COLORS) / DEPTH_COLORS),
  };
}
