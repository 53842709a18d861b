import { degreeLayout, strideFor, type Heights } from './heights';

const KEYS = /^(ncols|nrows|[xy]ll(corner|center)|cellsize|dx|dy|nodata_value)$/;

/** ArcGIS writes a decimal comma in the locales that use one. It never groups thousands. */
const NUMBER = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;

/** ESRI's default. */
const NO_DATA = -9999;

const NOT_A_GRID = 'it is neither NetCDF nor an ESRI ASCII grid, which starts with ncols and nrows';

function toNumber(word: string, line: number): number {
  if (NUMBER.test(word)) return Number(word.replace(',', '.'));
  if (/^-?nan$/i.test(word)) return NaN;

  throw new Error(`line ${line} has ${JSON.stringify(word.slice(0, 30))} in place of a number`);
}

type Body = Heights & { columns: number; cells: number; noData: number };

function begin(header: Map<string, number>, maxCells: number): Body {
  function need(...names: string[]): number {
    const value = names.map((name) => header.get(name)).find((one) => one !== undefined);
    if (value === undefined) {
      throw new Error(header.size === 0 ? NOT_A_GRID : `its header has no ${names.join(' or ')}`);
    }
    return value;
  }

  const [columns, rows] = [need('ncols'), need('nrows')];
  const [dx, dy] = [need('cellsize', 'dx'), need('cellsize', 'dy')];
  if (![columns, rows].every((size) => Number.isInteger(size) && size > 0 && size <= 1e6)) {
    throw new Error('its ncols and nrows must be whole numbers from 1 to 1,000,000');
  }
  if (!(dx > 0 && dy > 0)) throw new Error('its cellsize must be above 0');

  const centre = (axis: string, step: number): number =>
    need(`${axis}llcenter`, `${axis}llcorner`) + (header.has(`${axis}llcenter`) ? 0 : step / 2);
  const stride = strideFor(columns, rows, maxCells);
  const [width, height] = [Math.ceil(columns / stride), Math.ceil(rows / stride)];
  const layout = degreeLayout(
    { longitude: centre('x', dx), latitude: centre('y', dy) + (rows - 1) * dy },
    { stepEast: dx * stride, stepSouth: dy * stride, width, height },
  );
  const noData = Math.fround(header.get('nodata_value') ?? NO_DATA);

  return {
    layout,
    stride,
    values: new Float32Array(width * height),
    columns,
    cells: columns * rows,
    noData,
  };
}

/** An ESRI ASCII grid in degrees. Its rows may wrap over several lines. */
export async function readAsciiGrid(
  lines: AsyncIterable<string> | Iterable<string>,
  maxCells: number,
): Promise<Heights> {
  const header = new Map<string, number>();
  let body: Body | undefined;
  let [lineNumber, count] = [0, 0];

  for await (const line of lines) {
    // The end-of-file mark of DOS may follow the last row.
    const words = line.replaceAll('\x1a', '').trim().split(/\s+/);
    const [key = '', value = ''] = words.slice(0, 2).map((word) => word.toLowerCase());

    lineNumber += 1;
    if (key === '') continue;
    if (!body && KEYS.test(key)) {
      header.set(key, toNumber(value, lineNumber));
      continue;
    }

    const { columns, cells, stride, layout, values, noData } = (body ??= begin(header, maxCells));
    for (const word of words) {
      const [row, column] = [Math.floor(count / columns), count % columns];
      const height = Math.fround(toNumber(word, lineNumber));

      if (++count > cells)
        throw new Error(`line ${lineNumber} goes past the ${cells} values of ncols times nrows`);
      if (row % stride > 0 || column % stride > 0) continue;
      values[(row / stride) * layout.width + column / stride] = height === noData ? NaN : height;
    }
  }

  const { cells, layout, values, stride } = body ?? begin(header, maxCells);
  if (count < cells) throw new Error(`it is cut short, after ${count} of its ${cells} values`);

  return { layout, values, stride };
}
