import type { Cell } from '../sources/table';
import { plainText } from './numbers';

const COMPASS_POINTS = 'N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW'.split(' ');
const SEXAGESIMAL =
  /^([NSEW])? ?([-+])?(\d+(?:\.\d+)?)(?:[°º ] ?(?:([0-5]?\d(?:\.\d+)?)(?:['′ ] ?(?:([0-5]?\d(?:\.\d+)?)["″]?)?)?)?)? ?([NSEW])?$/;

/** Degrees, or NaN. */
export function parseCompassPoint(text: string): number {
  const point = COMPASS_POINTS.indexOf(text.toUpperCase());

  return point < 0 ? NaN : point * 22.5;
}

/** Signed degrees from -83.33, '83,33 W' or '83° 19.8′ W', or else NaN. */
export function parseCoordinate(cell: Cell, hemispheres: 'NS' | 'EW'): number {
  if (typeof cell === 'number') return cell;
  if (/^-?\d+\.\d+(e[-+]?\d+)?$/i.test(cell)) return Number(cell);

  const text = plainText(cell).replace(',', '.').toUpperCase();
  const [, before, sign, degrees, minutes = 0, seconds = 0, after] = SEXAGESIMAL.exec(text) ?? [];
  const side = before ?? after;
  const size = Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600;

  if (side && (!hemispheres.includes(side) || (sign === '-' && side === hemispheres[0])))
    return NaN;
  return sign === '-' || side === hemispheres[1] ? -size : size;
}
