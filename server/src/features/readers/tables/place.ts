import type { FileNeed } from '@tern/shared/contract';
import type { Position } from '../batches';
import { parseCoordinate } from '../cells/degrees';
import { isMissing } from '../cells/numbers';
import { metersIn } from '../columns/units';
import { quote } from '../quote';
import type { Cell } from '../sources/table';
import { leaveOut, takeRole, type Column } from './columns';
import { Fault } from './fault';

export interface DepthColumn {
  column: Column;
  /** Metres down for each of its units. Undefined if it has no unit that is known. */
  scale?: number;
}

const PASCALS_IN_DECIBAR = 10_000;
const GRAVITY = 9.80665;
const DENSITY = { fresh: 1000, sea: 1025 };

function waterOf(columns: Column[]): keyof typeof DENSITY {
  const salinity = columns.find(({ name }) => /^(sea_water_)?(practical_)?p?sal/i.test(name));

  return salinity?.sample.some((cell) => Number(cell) > 20) ? 'sea' : 'fresh';
}

export function findDepthColumn(columns: Column[]): DepthColumn | undefined {
  const isPressure = ({ unit = '' }: Column): boolean => /^(dbar|decibars?)$/i.test(unit);
  const depths = columns.filter(({ role }) => role === 'depth' || role === 'height');
  const rank = (one: Column): number =>
    (one.mapping ? 0 : 4) + (one.unit ? 0 : 2) + (isPressure(one) || one.role === 'height' ? 1 : 0);
  const [column, ...others] = depths.sort((a, b) => rank(a) - rank(b));

  if (!column) return undefined;
  for (const other of others) leaveOut(other, `The depth is read from "${column.name}".`);
  takeRole([column], column.role);

  if (isPressure(column)) {
    const water = waterOf(columns);
    const scale = PASCALS_IN_DECIBAR / (DENSITY[water] * GRAVITY);

    column.report.note = `Each decibar is ${scale.toFixed(3)} m of ${water} water.`;
    return { column, scale };
  }

  // A table with the field names of a push has its metres too.
  const isPush = columns.some(({ name }) => name.toLowerCase() === 'standard_name');
  const meters = metersIn(column.unit ?? (isPush ? 'm' : 'none'));

  if (meters === undefined) column.report.needs = 'unit';
  else column.report.unit = column.unit;
  return { column, scale: meters && (column.role === 'height' ? -meters : meters) };
}

export function needDepthUnit({ column }: DepthColumn): FileNeed {
  return {
    option: 'mapping',
    message: `The column "${column.name}" has no unit that is known. Map it to m or ft, or name it like "Depth (m)".`,
    choices: ['meters', 'feet'],
  };
}

export type ReadPosition = (cells: Cell[]) => Position | null | Fault;

export function findPositionColumns(columns: Column[]): ReadPosition | undefined {
  const north = takeRole(columns, 'latitude');
  const east = takeRole(columns, 'longitude');

  if (!north || !east) {
    const lone = north ?? east;

    if (lone) leaveOut(lone, 'A position needs both a latitude and a longitude.');
    return undefined;
  }

  const isWestward = /west|(?<![a-z])W\)?$/i.test(`${east.name} ${east.unitCell}`.trim());

  return (cells) => {
    const [northCell = '', eastCell = ''] = [cells[north.index], cells[east.index]];
    if (isMissing(northCell) || isMissing(eastCell)) return null;

    const latitude = parseCoordinate(northCell, 'NS');
    const written = parseCoordinate(eastCell, 'EW');
    const longitude = written > 180 ? written - 360 : isWestward ? -Math.abs(written) : written;

    if (isMissing(latitude) || (latitude === 0 && longitude === 0)) return null;
    if (Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180) return { latitude, longitude };
    return new Fault(
      `${quote(`${northCell}, ${eastCell}`)} is not a position, so its readings have none`,
    );
  };
}
