import type { DepthGrid } from '@tern/shared/contract';
import {
  KELVIN_AT_ZERO_CELSIUS,
  fromCanonical,
  temperatureColor,
  type Unit,
} from '@tern/shared/domain';
import { rampColor } from '../figure/depth-color';
import { roundTicks } from '../figure/value-axis';

const RAMP = ['#E6F4EA', '#9AD4BE', '#3FA3A0', '#1C6684', '#15305B'];
const BANDS = 14;
const TEMPERATURE_BAND_KELVIN = 0.5;

/** Equal bands of colour from `low` to `high`, which are canonical. */
export interface ColorScale {
  low: number;
  high: number;
  colors: string[];
}

/** Temperatures take the one ramp that the map has too. Anything else is scaled to its own range. */
export function colorScale({ values }: DepthGrid, isTemperature: boolean): ColorScale {
  const known = values.flat().filter((value) => value !== null);
  const least = known.reduce((a, b) => Math.min(a, b));
  const most = known.reduce((a, b) => Math.max(a, b));

  if (!isTemperature) {
    const colors = Array.from({ length: BANDS }, (_, band) => rampColor(RAMP, band / (BANDS - 1)));

    return { low: least, high: most > least ? most : least + (Math.abs(least) / 10 || 1), colors };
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
