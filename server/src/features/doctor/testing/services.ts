import { DAY_SECONDS, frameFolder } from '@tern/shared/domain';
import { startLocalServer } from '../../../infra/testing/local-server';
import { startCoops } from '../../feeds/coops/testing/stand-in';
import { standIn } from '../../feeds/glofs/testing/servers';
import { startNdbc } from '../../feeds/ndbc/testing/stand-in';
import { BOXES, modelFile } from '../../forecast/testing/model-file';
import { startNws } from '../../weather/testing/stand-in';

async function startGlofs(now: number) {
  const dap = await standIn();
  const midnight = Math.floor(now / DAY_SECONDS) * DAY_SECONDS;
  const day = frameFolder(midnight).slice(0, 10);

  for (const model of ['leofs', 'lmhofs', 'loofs', 'lsofs']) {
    dap.add(
      `NOAA/${model.toUpperCase()}/MODELS/${day}/${model}.t00z.${day.replaceAll('/', '')}.fields.f000.nc`,
      modelFile({ times: [midnight], box: BOXES.leofs }),
    );
  }

  const front = await startLocalServer(async ({ url = '' }, response) => {
    const { status, body } = await dap.answer(url);

    response.writeHead(status).end(body);
  });
  return { ...front, empty: dap.close };
}

/** A working stand-in for each public feed, and the settings that name them. */
export async function startFeedServices() {
  const clock = { seconds: Math.floor(Date.now() / 60_000) * 60 };
  const [ndbc, coops, nws, glofs] = await Promise.all([
    startNdbc(clock),
    startCoops(clock),
    startNws(clock),
    startGlofs(clock.seconds),
  ]);
  const recently = (cells: string) => new Map([[clock.seconds - 600, cells]]);

  ndbc.stations.push({ id: '45007', name: 'Mid-lake', at: [43, 87], rows: recently('5 1 10') });
  coops.gauges.push(
    { id: '9087023', shefcode: 'LDTM4', levels: new Map() },
    { id: '9087031', shefcode: 'HLNM4', levels: recently('176.5') },
  );

  return {
    ndbc,
    coops,
    nws,
    glofs,
    env: {
      TERN_NDBC_URL: ndbc.url,
      TERN_COOPS_URL: coops.url,
      TERN_NWS_URL: nws.url,
      TERN_GLOFS_URL: glofs.url,
    },
    close: () => Promise.all([ndbc, coops, nws, glofs].map((one) => one.close())),
  };
}
