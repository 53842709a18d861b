import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { until } from '../production/programs.mjs';
import { startTern } from '../support/servers.mjs';

/** NDBC's files for one buoy, with one row. */
function filesAt(time) {
  const row = `${time.toISOString().slice(0, 16).replace(/\D/g, ' ')} 7.5`;
  const readings = `#YY MM DD hh mm WSPD\n${row}\n`;

  return {
    '/activestations.xml':
      '<stations>\n<station id="45999" lat="43" lon="-87" name="Stand-in" owner="NOS" type="buoy" met="y"/>\n</stations>\n',
    '/data/stations/station_table.txt':
      '# STATION_ID | OWNER | TTYPE | NAME | LOCATION\n#\n45999|O|Buoy|Stand-in|43 N 87 W\n',
    '/data/latest_obs/latest_obs.txt': `#STN LAT LON YYYY MM DD hh mm WSPD\n45999 43 -87 ${row}\n`,
    '/data/realtime2/45999.txt': readings,
    '/data/5day2/45999_5day.txt': readings,
  };
}

/** A reading goes from a stand-in for NDBC, through `tern serve --live`, to the API. */
export async function checkLiveFeed(command) {
  const timestamp = Math.floor(Date.now() / 600_000) * 600;
  const files = filesAt(new Date(timestamp * 1000));
  const ndbc = createServer(({ url }, response) =>
    response.writeHead(files[url] ? 200 : 404).end(files[url]),
  );
  await once(ndbc.listen(0, '127.0.0.1'), 'listening');

  const settings = { TERN_NDBC_URL: `http://127.0.0.1:${ndbc.address().port}` };
  let server;

  try {
    server = await startTern(['--live', '--feeds', 'ndbc'], settings, command);

    const reading = await until('the feed stores a reading', async () => {
      const [dataset] = await server.call('v2/obs-latest');
      return dataset?.parameters[0]?.observations[0];
    });
    expect(reading).toMatchObject({ timestamp, value: 7.5 });
  } finally {
    await server?.stop();
    ndbc.close().closeAllConnections();
  }
}
