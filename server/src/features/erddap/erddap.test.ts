import { createTestApp, type TestApp } from '../../testing';
import { addBuoy, DAY, HOUR, PAST, water, wind } from '../ingest/testing/buoy';
import { setParameterHidden } from '../parameters';
import { addPlatformEvent, setPlatformMetadata } from '../platforms';

const TOXIN = 'microcystin';
const WAVES = 'sea_surface_wave_significant_height';
const HIDDEN = 'battery_voltage';
const TESTED = 'air_temperature';

describe('a real site', () => {
  let t: TestApp;
  let id: string;
  let privateId: string;

  const get = (path: string) => t.get(`/erddap/${path}`);
  const lines = async (path: string) => (await get(path)).body.trimEnd().split('\n');

  async function found(path: string) {
    const reply = await get(path);

    return reply.statusCode === 404
      ? []
      : reply.json().table.rows.map((row: string[]) => row.at(-1));
  }

  beforeAll(async () => {
    t = await createTestApp({
      env: { TERN_PUBLIC_URL: 'https://lakes.example', TERN_DATA_LICENSE: 'CC0-1.0' },
    });

    const buoy = await addBuoy(t, { org_platform_id: 'crib', platform_name: 'North Crib' });
    const testing = { event: 'testing', event_time: new Date((PAST + DAY) * 1000) } as const;

    await addPlatformEvent(t.services, buoy.platform_id, testing);
    await buoy.push([
      water(PAST, 22, { depth: 1 }),
      water(PAST, 15, { depth: 10 }),
      wind(PAST, 0),
      wind(PAST + HOUR, 30, { standard_name: WAVES }),
      wind(PAST + HOUR, '<0.1', { standard_name: TOXIN, depth: 1 }),
      wind(PAST + 5 * HOUR, 12.75, { standard_name: HIDDEN }),
      wind(PAST + 2 * DAY, 7.25),
      wind(PAST + 2 * DAY, 290, { standard_name: TESTED }),
    ]);

    const hidden = (await buoy.parameters()).find(({ standard_name }) => standard_name === HIDDEN)!;
    await setParameterHidden(t.services, hidden.parameter_id, true);

    const organization_id = await t.addGroup({ name: 'Secret Lab', verified: false });
    const secret = await addBuoy(t, { organization_id, platform_name: 'Secret Buoy' });
    await secret.push([wind(PAST, 4)]);

    id = `obs_${buoy.id}`;
    privateId = `obs_${secret.id}`;
  });
  afterAll(() => t.close());

  test('gives a row for each time and depth, in each file type', async () => {
    const query = 'time,depth,sea_water_temperature,wind_speed';
    const rows = ['2024-07-01T00:00:00Z,1,295.15,0', '2024-07-01T00:00:00Z,10,288.15,NaN'];

    expect(await lines(`tabledap/${id}.csv?${query}`)).toEqual([query, 'UTC,m,K,m s-1', ...rows]);
    expect(await lines(`tabledap/${id}.csvp?${query}`)).toEqual([
      'time (UTC),depth (m),sea_water_temperature (K),wind_speed (m s-1)',
      ...rows,
    ]);
    expect(
      (await get(`tabledap/${id}.json?time,wind_speed,platform&sea_water_temperature<290`)).json(),
    ).toEqual({
      table: {
        columnNames: ['time', 'wind_speed', 'platform'],
        columnTypes: ['String', 'double', 'String'],
        columnUnits: ['UTC', 'm s-1', null],
        rows: [['2024-07-01T00:00:00Z', null, 'crib']],
      },
    });
    expect((await get(`tabledap/${id}.dds?time,platform`)).body).toBe(
      'Dataset {\n  Sequence {\n    Float64 time;\n    String platform;\n  } s;\n} s;\n',
    );
  });

  test.each([
    ['tabledap/ID.csv', 'text/csv;charset=ISO-8859-1'],
    ['tabledap/ID.json', 'application/json;charset=UTF-8'],
    ['tabledap/ID.das', 'text/plain;charset=ISO-8859-1'],
    ['info/ID/index.json', 'application/json;charset=UTF-8'],
    ['tabledap/index.json', 'application/json;charset=UTF-8'],
    ['version', 'text/plain;charset=UTF-8'],
  ])('sends %s as exactly %s, to any origin', async (path, type) => {
    expect((await get(path.replace('ID', id))).headers).toMatchObject({
      'content-type': type,
      'access-control-allow-origin': '*',
    });
  });

  test('shows a failed value only with its flag, and a limit as a limit', async () => {
    expect(await lines(`tabledap/${id}.csv0?${WAVES},${TOXIN}`)).toEqual(['NaN,<0.1']);
    expect(await lines(`tabledap/${id}.csv0?${WAVES},${WAVES}_qc_agg`)).toEqual(['30,4']);
  });

  test.each([
    [
      'tabledap/ID.csv?time&time>=2030-01-01',
      404,
      'Not Found: Your query produced no matching results. (nRows = 0)',
    ],
    [
      'tabledap/ID.json?time&time>1e300',
      404,
      'Not Found: Your query produced no matching results. (nRows = 0)',
    ],
    ['tabledap/ID.csv?nope', 400, 'Bad Request: Query error: Unrecognized variable=\\"nope\\".'],
    ['tabledap/obs_99999999999.csv', 404, 'Not Found: Currently unknown datasetID=obs_99999999999'],
    [
      'tabledap/ID.nc',
      400,
      "Bad Request: Query error: fileType=.nc isn't supported here. Use .csv, .csvp, .csv0, .json.",
    ],
    ['wms/index.json', 404, 'Not Found: Resource not found: /erddap/wms/index.json'],
  ])("answers %s with ERDDAP's %d", async (path, code, message) => {
    const { statusCode, body } = await get(path.replace('ID', id));

    expect(statusCode).toBe(code);
    expect(body).toBe(`Error {\n    code=${code};\n    message="${message}";\n}\n`);
  });

  test('describes a dataset, and finds it', async () => {
    expect(await lines(`info/${id}/index.csv`)).toEqual(
      expect.arrayContaining([
        'Row Type,Variable Name,Attribute Name,Data Type,Value',
        `attribute,NC_GLOBAL,infoUrl,String,https://lakes.example/erddap/tabledap/${id}.html`,
        'attribute,NC_GLOBAL,time_coverage_end,String,2024-07-01T01:00:00Z',
        `attribute,time,actual_range,double,"${PAST}.0, ${PAST + HOUR}.0"`,
        'attribute,longitude,actual_range,double,"-87.0, -87.0"',
        'variable,wind_speed,,double,',
        'attribute,wind_speed,units,String,m s-1',
      ]),
    );
    expect(await found('tabledap/index.json')).toEqual(['allDatasets', id]);
    expect(await lines('tabledap/allDatasets.csv0?datasetID,minTime')).toEqual([
      `${id},2024-07-01T00:00:00Z`,
    ]);

    const matching = [
      'searchFor=crib+"wind speed"',
      'standard_name=wind_speed&institution=harbor_lab',
      'minLat=42&maxLon=(ANY)&maxTime=2024-07-01',
    ];
    const others = [
      'searchFor=crib+-michigan',
      'protocol=griddap',
      'minLat=44',
      'maxTime=2024-06-30',
      'minTime=2024-07-02',
      'page=2&itemsPerPage=1',
    ];

    for (const query of matching)
      expect(await found(`search/advanced.json?${query}`)).toEqual([id]);
    for (const query of others) expect(await found(`search/advanced.json?${query}`)).toEqual([]);
  });

  test('lets nothing hidden, tested or unverified out, even to the operator', async () => {
    const lists = ['tabledap/index', 'info/index', 'search/index', 'search/advanced'];
    const paths = [
      ...['csv', 'csvp', 'csv0', 'json', 'das', 'dds', 'html'].map(
        (type) => `tabledap/${id}.${type}`,
      ),
      ...['csv', 'json', 'html'].flatMap((type) => lists.map((list) => `${list}.${type}`)),
      `info/${id}/index.csv`,
      `info/${id}/index.json`,
      `tabledap/${id}.html?period=all&variable=wind_speed&variable=${HIDDEN}`,
      'tabledap/allDatasets.csv',
      'index.html',
    ];

    for (const path of paths) {
      const { statusCode, body } = await t.get(`/erddap/${path}`, t.operator);

      expect([path, statusCode]).toEqual([path, 200]);
      expect(body).not.toMatch(/battery|air.temperature|secret|12\.75|7\.25|T05:00|07-03|Jul 3/i);
    }

    for (const query of [
      'searchFor=battery',
      'searchFor=secret',
      `variableName=${HIDDEN}`,
      `standard_name=${TESTED}`,
    ]) {
      expect(await found(`search/advanced.json?${query}`)).toEqual([]);
    }
  });

  test('answers for what is not public just as for what does not exist', async () => {
    async function expectAlike(path: string, real: string, invented: string) {
      const [one, other] = [
        await get(path.replace('X', real)),
        await get(path.replace('X', invented)),
      ];

      expect(one.statusCode).toBeGreaterThanOrEqual(400);
      expect(one.body.replace(real, invented)).toBe(other.body);
    }

    for (const query of ['X', 'X_qc_agg', 'time&X>0', 'time&depth<max(X)']) {
      await expectAlike(`tabledap/${id}.csv?${query}`, HIDDEN, 'invented');
    }
    for (const path of ['X.csv', 'X.das', 'X.dds', 'X.html']) {
      await expectAlike(`tabledap/${path}`, privateId, 'obs_777');
    }
    await expectAlike('info/X/index.json', privateId, 'obs_777');
  });

  test("gives a platform's own terms, or the site's, and claims none for a feed's data", async () => {
    const fetched = await t.addPlatform({ source: 'ndbc' });
    const path = `tabledap/obs_${fetched.obs_dataset_id}`;

    expect((await get(`tabledap/${id}.das`)).body).toContain('String license "CC0-1.0";');
    expect((await get(`${path}.das`)).body).not.toMatch(/license|citation/);
    expect((await get(`${path}.html`)).body).toMatch(/No readings yet.*No license has been given/s);

    await setPlatformMetadata(t.services, fetched.platform_id, {
      license: 'ODbL',
      citation: 'Cite us',
    });
    expect((await get(`${path}.html`)).body).toMatch(/ODbL.*Cite us/s);
  });

  test("keeps users' text as text", async () => {
    const name = '=1+1 <img src=x> "Île", 湖';
    const metadata = {
      summary: '@a\n"b" \\',
      license: '<script>',
      source_url: 'javascript:alert(1)',
    };
    const buoy = await addBuoy(t, { platform_name: name, metadata });
    const path = `tabledap/obs_${buoy.id}`;

    await buoy.push([wind(PAST)]);
    expect(await lines(`${path}.csv0?platform_name`)).toEqual([
      `"'=1+1 <img src=x> ""\\u00cele"", \\u6e56"`,
    ]);
    expect((await get(`${path}.json?platform_name`)).json().table.rows).toEqual([[name]]);
    expect((await get(`${path}.das`)).body).toContain('String summary "@a\\n\\"b\\" \\\\";');
    expect((await get('tabledap/index.csv')).body).not.toMatch(/,"?[=@]/);

    for (const page of [`${path}.html`, 'index.html', 'index.html?searchFor="><img src=x>']) {
      expect((await get(page)).body).not.toMatch(/<img src=x|<script>|javascript:/);
    }
  });

  test('builds a URL with no script, and says when there is none to build', async () => {
    const page = `tabledap/${id}.html?download=&period=dates&type=json&from=2024-07-01`;
    const { headers } = await get(`${page}&variable=sea_water_temperature&depth=10`);

    expect((await t.get(headers.location!)).json().table.rows).toEqual([
      ['2024-07-01T00:00:00Z', 10, 288.15],
    ]);
    expect((await get(page)).body).toContain('Choose at least one variable.');
    expect((await get(`${page}&variable=wind_speed&to=2024-06-01`)).body).toContain(
      'The end is before',
    );
  });
});

test('a demo marks every way out as simulated, and limits requests', async () => {
  const t = await createTestApp({ env: { TERN_MODE: 'demo', TERN_RATE_LIMIT: '4' } });

  try {
    const buoy = await addBuoy(t);
    const path = `/erddap/tabledap/obs_${buoy.id}`;
    await buoy.push([wind(PAST)]);

    for (const url of [`${path}.csv`, `/api/v1/obs-datasets/${buoy.id}/obs.csv`]) {
      const { headers, body } = await t.get(url);

      expect(headers['x-tern-data']).toBe('demo');
      expect(headers['content-disposition']).toContain('filename="SIMULATED_');
      expect(body).toMatch(/,data_kind\s.*,simulated\s+$/s);
    }
    for (const url of [`${path}.das`, `${path}.html`, '/erddap/tabledap/index.json']) {
      expect((await t.get(url)).body).toContain('SIMULATED: Test Buoy');
    }

    const refused = await t.get(`${path}.csv`);
    expect(refused.body).toMatch(/code=429;\s+message="Too Many Requests: .*limit of 4/);
    expect(refused.headers).toHaveProperty('retry-after');
    expect((await t.get(`${path}.csv`, t.operator)).statusCode).toBe(200);
  } finally {
    await t.close();
  }
});
