import fc from 'fast-check';
import * as coops from '../../server/src/features/feeds/coops/replies';
import { readInfo } from '../../server/src/features/feeds/erddap/info';
import { planDataset } from '../../server/src/features/feeds/erddap/plan';
import { readRows } from '../../server/src/features/feeds/erddap/rows';
import * as erddap from '../../server/src/features/feeds/erddap/server';
import { COORDINATES, infoTable } from '../../server/src/features/feeds/erddap/testing/stand-in';
import { readCatalog } from '../../server/src/features/feeds/glofs/catalog';
import { readDods } from '../../server/src/features/feeds/glofs/opendap-data';
import { readDas, readDds } from '../../server/src/features/feeds/glofs/opendap-text';
import { das, dds, dods } from '../../server/src/features/feeds/glofs/testing/dap';
import * as stations from '../../server/src/features/feeds/ndbc/readers/station-lists';
import { modelFile } from '../../server/src/features/forecast/testing/model-file';
import { readTable, toSeries } from '../../server/src/features/readers';
import { readAlerts } from '../../server/src/features/weather/nws/alerts';
import { readGrid } from '../../server/src/features/weather/nws/grid';
import { readPoint } from '../../server/src/features/weather/nws/point';
import { readWorded } from '../../server/src/features/weather/nws/worded';
import { alert, grid } from '../../server/src/features/weather/testing/stand-in';
import { wholeOf } from '../../server/src/infra/netcdf/dataset';
import { inMemory } from '../../server/src/infra/netcdf/testing/in-memory';
import { awkwardValue } from './support/awkward';
import { damagedBytes, damagedJson, damagedText, withValue } from './support/damage';
import { check, fuzzParser } from './support/explore';
import { TABLES } from './support/samples';

const DAY = Date.UTC(2024, 6, 1) / 1000;
const MODEL = modelFile({ times: [DAY] });
const slices = ['time', 'lon', 'nv'].map((name) => wholeOf(inMemory(MODEL), name));
const REFUSAL = 'Error {\n code = 500;\n message = "Request too big";\n};';

fuzzParser('OPeNDAP descriptions', 1000, damagedText([dds(MODEL), REFUSAL]), readDds);
fuzzParser('OPeNDAP attributes', 1000, damagedText([das(MODEL), REFUSAL]), readDas);
fuzzParser('OPeNDAP data', 1500, damagedBytes([dods(MODEL, slices)], 180), readDods);
fuzzParser(
  'THREDDS catalogues',
  300,
  damagedText(['<catalog><dataset name="leofs.t06z.20240701.fields.f012.nc"/></catalog>\n']),
  (text) => readCatalog(text, 'leofs', DAY),
);

fuzzParser('NDBC tables', 1000, damagedText(TABLES.slice(0, 4)), (text) =>
  toSeries(readTable(text)),
);
fuzzParser(
  "NDBC's station table",
  500,
  damagedText([
    '# STATION_ID | OWNER | TTYPE | NAME | LOCATION\n45007|N|3-meter buoy|South <b>Michigan</b> &amp; more|42.674 N 87.026 W (42&#176;40)\n',
  ]),
  stations.readStationTable,
);
fuzzParser(
  "NDBC's active stations",
  500,
  damagedText([
    '<?xml version="1.0"?><stations><station id="45007" lat="42.674" lon="-87.026" name="South &amp; more" owner="NDBC" type="buoy"/></stations>',
  ]),
  stations.readActiveStations,
);

const GAUGE = {
  id: '9087031',
  name: 'Holland',
  state: 'MI',
  lat: 42.7,
  lng: -86.2,
  greatlakes: true,
};

fuzzParser('CO-OPS gauges', 400, damagedJson({ stations: [GAUGE] }), coops.readGauges);
fuzzParser(
  'CO-OPS levels',
  400,
  damagedJson({ data: [{ t: '2024-07-01 00:06', v: '176.5' }] }),
  (text) => {
    const { times, values } = coops.readLevels(text);

    check([...times, ...values].every(Number.isFinite), 'A time or level is not a number');
  },
);

const PERIOD = {
  name: 'Tonight',
  startTime: '2024-07-01T18:00:00-04:00',
  endTime: '2024-07-02T06:00:00-04:00',
  isDaytime: false,
  temperature: 50,
  temperatureUnit: 'F',
  windSpeed: '5 to 10 mph',
  windDirection: 'WNW',
  shortForecast: 'Clear',
};
const POINT = { forecastGridData: '/gridpoints/GRR/1,7', forecastZone: '/LMZ847', timeZone: 'UTC' };

fuzzParser('NWS points', 300, damagedJson({ properties: POINT }), readPoint);
fuzzParser('NWS grids', 600, damagedJson(grid(DAY)), readGrid);
fuzzParser('NWS forecasts', 400, damagedJson({ properties: { periods: [PERIOD] } }), readWorded);
fuzzParser(
  'NWS warnings',
  400,
  damagedJson({
    features: [alert('Gale Warning', DAY, { description: '* WHAT...Winds\nto 40 kt.' })],
  }),
  readAlerts,
);

/** The client has checked that rows are lists, so only their cells are changed. */
const damagedCells = <Table extends { rows: unknown[][] }>(table: Table) =>
  fc
    .array(fc.tuple(fc.nat(table.rows.length - 1), fc.nat(4), awkwardValue), { maxLength: 3 })
    .map((edits) =>
      edits.reduce(
        (one, [row, cell, value]): Table => withValue(one, ['rows', row, cell], value),
        table,
      ),
    );

const VARIABLES = {
  ...COORDINATES,
  depth: { units: 'm', positive: 'down' },
  wtmp: { standard_name: 'sea_water_temperature', units: 'degree_C', _FillValue: '-999' },
};

fuzzParser(
  'ERDDAP datasets',
  1000,
  fc.tuple(
    damagedCells(infoTable({ global: { title: 'Pier' }, variables: VARIABLES })),
    damagedCells({
      columnNames: Object.keys(VARIABLES),
      rows: [['2024-07-01T00:00:00Z', 43, -87, 1, 19.5]],
    }),
  ),
  ([info, rows]) => readRows(rows, planDataset(readInfo(info), {}, false), 'drifter'),
);

fuzzParser(
  "services' error pages",
  300,
  damagedText([
    'Error {\n message="Not \\"found\\"";\n}',
    '<b>message</b> <u>No &amp;</u>',
    '{"message": "No"}',
  ]),
  (text) => [
    erddap.readFailure(500, text.slice(0, 20_000)),
    coops.readFailure(500, text.slice(0, 20_000)),
  ],
);
