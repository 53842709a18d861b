import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { sanitizeText } from '../../server/src/features/announcements/sanitize';
import { readAsciiGrid } from '../../server/src/features/bathymetry/readers/ascii-grid';
import { readNetcdfGrid } from '../../server/src/features/bathymetry/readers/netcdf-grid';
import { toDepths } from '../../server/src/features/bathymetry/readers/to-depths';
import { meshSizeIn, readMesh } from '../../server/src/features/forecast/mesh/mesh';
import { readAxes, readSurface } from '../../server/src/features/forecast/mesh/surface';
import { modelFile } from '../../server/src/features/forecast/testing/model-file';
import { FileRefusal, readDataFile } from '../../server/src/features/readers';
import { cleanSvg } from '../../server/src/features/sharing/clean-svg';
import { HttpProblem } from '../../server/src/infra/errors';
import { openNetcdf } from '../../server/src/infra/netcdf/open';
import { classicBytes } from '../../server/src/infra/netcdf/testing/write';
import { damagedBytes, damagedJson, damagedText } from './support/damage';
import { check, fuzzParser } from './support/explore';
import { TABLES, damagedTable, damagedWorkbook, sampleWorkbook } from './support/samples';

const folder = mkdtempSync(join(tmpdir(), 'tern-fuzz-'));
afterAll(() => rmSync(folder, { recursive: true }));

const options = fc.record(
  {
    timeZone: fc.constantFrom('UTC', 'America/Detroit', '-05:00'),
    dateOrder: fc.constantFrom('mdy', 'dmy'),
    decimalMark: fc.constantFrom('point', 'comma'),
  },
  { requiredKeys: ['timeZone'] },
);

function fuzzDataFile(name: string, cases: number, files: fc.Arbitrary<string | Uint8Array>) {
  fuzzParser(
    name,
    cases,
    fc.tuple(files, options),
    ([content, given]) =>
      readDataFile({ content }, given, ({ series }) => {
        for (const { times, values } of series) {
          check(times.length === values.length, 'A series has more times than values, or fewer');
          check(!times.some(Number.isNaN), 'A time is not a number');
          check(!values.some(Number.isNaN), 'A value is not a number');
        }
      }),
    (error) => error instanceof FileRefusal,
  );
}

fuzzDataFile('text tables', 1500, damagedTable);
fuzzDataFile('JSON tables', 400, damagedJson(JSON.parse(TABLES.at(-1)!)));
fuzzDataFile('workbooks', 400, damagedWorkbook);
fuzzDataFile(
  'archives and encodings',
  400,
  damagedBytes([
    sampleWorkbook(),
    gzipSync(sampleWorkbook()),
    gzipSync(TABLES[4]),
    Buffer.from(`\ufeff${TABLES[5]}`, 'utf16le'),
    Buffer.from(TABLES[6], 'latin1'),
  ]),
);

const GRID = { maxCells: 10_000, positive: 'down' } as const;

fuzzParser(
  'ASCII grids',
  1500,
  damagedText([
    'ncols 3\nnrows 2\nxllcorner -82\nyllcorner 42\ncellsize 0.1\nNODATA_value -9999\n1 2.5 3\n4 -9999 6e0\n',
    'NCOLS 2\nNROWS 2\nXLLCENTER 278\nYLLCENTER 42\nDX 0,1\nDY 0,2\n1,5 2\nnan 4\n',
  ]),
  async (text) => {
    const { layout, depths } = toDepths(await readAsciiGrid(text.split('\n'), GRID.maxCells), GRID);
    const { projection: _, ...sizes } = layout;

    check(Object.values(sizes).every(Number.isFinite), 'The grid has no place');
    check(!depths.includes(Infinity), 'A depth is endless');
  },
);

async function withNetcdf(bytes: Buffer, read: (dataset) => Promise<unknown>) {
  writeFileSync(join(folder, 'file.nc'), bytes);

  const file = await openNetcdf(join(folder, 'file.nc'));
  if (!file) throw new Error('it is not NetCDF');

  await read(file).finally(() => file.close());
}

const DEPTHS = classicBytes({
  dimensions: { time: 1, lat: 2, lon: 3 },
  variables: {
    lat: { type: 'double', dimensions: ['lat'], values: [42, 42.1] },
    lon: { dimensions: ['lon'], values: [-82, -81.9, -81.8] },
    z: {
      type: 'short',
      dimensions: ['time', 'lat', 'lon'],
      attributes: { units: 'm', scale_factor: 0.5, _FillValue: -1 },
      values: [1, 2, 3, 4, -1, 6],
    },
  },
});

fuzzParser('NetCDF depth grids', 1500, damagedBytes([DEPTHS]), (bytes) =>
  withNetcdf(bytes, async (file) => toDepths(await readNetcdfGrid(file, GRID), GRID)),
);

fuzzParser(
  'NetCDF model files',
  1500,
  damagedBytes([classicBytes(modelFile({ times: [1_719_792_000, 1_719_799_200] }))], 1200),
  (bytes) =>
    withNetcdf(bytes, async (file) => {
      await readMesh(file);
      await readSurface(file, meshSizeIn(file), { step: 0, layer: (await readAxes(file)).layer });
    }),
);

fuzzParser(
  'shared SVG',
  1000,
  damagedText([
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><style>a{fill:url(#b)}</style><g style="fill:red"><path d="M0 0L9 9" clip-path="url(#b)"/><image href="data:image/png;base64,AAAA"/><text>A &amp; B</text></g></svg>',
    '<svg xmlns="http://www.w3.org/2000/svg"><!-- <script>a()</script> --><g data-onload="a()"><![CDATA[<script>]]></g></svg>',
  ]),
  (text) => check(!/<script|<[^>]*\sonload="/i.test(cleanSvg(text)), 'A script is kept'),
  (error) => error instanceof HttpProblem,
);

fuzzParser(
  "announcements' HTML",
  500,
  damagedText([
    '<p>Buoys <b>are</b> <a href="/map" onclick="a()">back</a></p><ul><li>One<script>a()</script></li></ul>',
  ]),
  (text) => check(!/<script|<[^>]*\sonclick="/i.test(sanitizeText(text)), 'A script is kept'),
  (error) => error instanceof HttpProblem,
);
