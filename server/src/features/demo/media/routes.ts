import { toIsoTime } from '@tern/shared/domain';
import { z } from 'zod';
import { HttpProblem } from '../../../infra/errors';
import type { Feature } from '../../../infra/http';
import { FLEET, type FleetMember } from '../fleet';
import { magnitude } from '../simulation/place';
import { sunHeight } from '../simulation/seasons';
import { cloudCover, wind } from '../simulation/weather';
import { MEDIA_PATH, mediaOf } from './catalogue';
import { drawScene, type Scene } from './scene';

function portrait({ type }: FleetMember): Scene {
  return {
    sunHeight: 1,
    cloudCover: 0.4,
    windMetersPerSecond: 4,
    subject: type === 'moored_buoy' ? 'buoy' : 'light',
    caption: 'SIMULATED PICTURE',
  };
}

/** The view follows the simulated daylight, cloud and wind. */
function view(member: FleetMember, time: number): Scene {
  return {
    sunHeight: sunHeight(member, time),
    cloudCover: cloudCover(member, time),
    windMetersPerSecond: magnitude(wind(member, time)),
    caption: `SIMULATED WEBCAM · ${toIsoTime(time).slice(0, 16).replace('T', ' ')} UTC`,
  };
}

const params = z.object({ id: z.string(), file: z.enum(['picture.svg', 'webcam.svg']) });

/** The demo's pictures and webcams, which are drawn on request. */
export const demoMediaFeature: Feature = (api, { settings }) => {
  if (settings.kind !== 'demo') return;

  api.get(
    `${MEDIA_PATH}/:id/:file`,
    { config: { access: 'public' }, schema: { hide: true, params } },
    ({ params: { id, file } }, reply) => {
      const isWebcam = file === 'webcam.svg';
      const member = FLEET.find((one) => one.id === id);

      if (!member || !mediaOf(id)[isWebcam ? 'webcam_url' : 'picture_url']) {
        throw new HttpProblem(404, `The demo has no ${file} for this platform.`);
      }
      return reply
        .type('image/svg+xml')
        .header('content-security-policy', "default-src 'none'; style-src 'unsafe-inline'")
        .send(drawScene(isWebcam ? view(member, Math.floor(Date.now() / 1000)) : portrait(member)));
    },
  );
};
