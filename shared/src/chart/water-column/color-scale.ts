import type { DepthGrid } from '@tern/shared/contract';
import {
  KELVIN_AT_ZERO_CELSIUS,
  fromCanonical,
  mixColors,
  temperatureColor,
  type Unit,
} from '@tern/shared/domain';
import { roundTicks } from '@tern/shared/scene';
import { rampColor } from '../figure/depth-color';

const RAMP = ['#E6F4EA', '#9AD4BE', '#3FA3A0', '#1C6684', '#15305B'];
const BANDS = 14;
const TEMPERATURE_BAND_KELVIN = 0.5;
const NARROW_KELVIN = 4;

/** Equal bands of colour from `low` to `high`, which are canonical. */
export interface ColorScale {
  low: number;
  high: number;
  colors: string[];
}

function extentOf({ values }: DepthGrid): [least: number, most: number] {
  const known = values.flat().filter((value) => value !== null);

  return [known.reduce((a, b) => Math.min(a, b)), known.reduce((a, b) => Math.max(a, b))];
}

/** A mixed lake in winter spans so little of the temperature ramp that it would be one colour. */
export function isNarrow(grid: DepthGrid): boolean {
  const [least, most] = extentOf(grid);

  return most - least < NARROW_KELVIN;
}

/**
 * Temperatures take the one ramp that the map has too, or in a narrow range the shades of their
 * own colour on it. Anything else is scaled to its own range.
 */
export function colorScale(grid: DepthGrid, isTemperature: boolean): ColorScale {
  const [least, most] = extentOf(grid);

  if (!isTemperature || isNarrow(grid)) {
    const own = temperatureColor((least + most) / 2);
    const shades = [mixColors(own, '#000000', 0.2), mixColors(own, '#FFFFFF', 0.7)];
    const ramp = isTemperature ? shades : RAMP;
    const leastSpan = isTemperature ? TEMPERATURE_BAND_KELVIN : Math.abs(least) / 100 || 0.01;

    return {
      low: least,
      high: isTemperature || most === least ? Math.max(most, least + leastSpan) : most,
      colors: Array.from({ length: BANDS }, (_, band) => rampColor(ramp, band / (BANDS - 1))),
    };
  }

  const step = TEMPERATURE_BAND_KELVIN;
  const halves = (kelvin: number): number => Math.floor((kelvin - KELVIN_AT_ZERO_CELSIUS) / step);
  const low = KELVIN_AT_ZERO_CELSIUS + halves(least) * step;
  const count = halves(most) - halves(least) + 1;

  return {
    low,
    high: low + count * step,
    colors: Array.from({ length: count }, (_, band) => temperatureColor(low + (band + 0.5) * step)),
  };
}

export function bandOf(value: number, { low, high, colors }: ColorScale): number {
  const band = Math.floor(((value - low) / (high - low)) * colors.length);

  return Math.min(colors.length - 1, Math.max(0, band));
}

/** Round values of the unit that is shown, each with its share of the way from low to high. */
export function scaleTicks(
  { low, high }: ColorScale,
  unit: Unit,
): { share: number; text: string }[] {
  const [least, most] = [fromCanonical(low, unit), fromCanonical(high, unit)];

  return roundTicks([least, most], 5, unit).map(({ at, text }) => ({
    share: (at - least) / (most - least),
    text,
  }));
}
