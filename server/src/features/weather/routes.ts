import { idPath, weather, weatherQuery, type Weather } from '@tern/shared/contract';
import { REGION, isInRegion } from '@tern/shared/domain';
import { HttpProblem } from '../../infra/errors';
import type { Feature } from '../../infra/http';
import type { Services } from '../../infra/services';
import { createReport, registerOnDemand } from '../feeds';
import { getPlatform } from '../platforms';
import { createNwsSource } from './nws/source';
import { noOutlook, type Position, type WeatherSource } from './source';

const tags = ['Weather'];
const description =
  'The forecast and the warnings each have a `status`. Warnings that cannot be had are `unavailable`, which does not mean that there are none.';

async function openNws(services: Services): Promise<WeatherSource> {
  if (!services.settings.feeds.includes('nws')) return () => noOutlook('feed_off');

  await registerOnDemand(services.db, 'nws');
  return createNwsSource(services.settings, createReport(services, 'nws'));
}

/** The National Weather Service's forecasts and warnings, or the given ones in the demo. */
export function weatherFeature(demoWeather: WeatherSource): Feature {
  return async (api, services) => {
    const isDemo = services.settings.mode === 'demo';
    const source = isDemo ? demoWeather : await openNws(services);

    async function weatherAt({ latitude, longitude }: Position): Promise<Weather> {
      const outlook = isInRegion(latitude, longitude)
        ? await source({ latitude, longitude }, Math.floor(Date.now() / 1000))
        : noOutlook('not_covered');

      return { latitude, longitude, source: isDemo ? 'demo' : 'nws', ...outlook };
    }

    api.get(
      '/v1/weather',
      {
        config: { access: 'public' },
        schema: {
          tags,
          summary: 'The forecast and warnings for a position in the Great Lakes region',
          description,
          querystring: weatherQuery,
          response: { 200: weather },
        },
      },
      ({ query }) => {
        const { south, north, west, east } = REGION;

        if (isInRegion(query.latitude, query.longitude)) return weatherAt(query);
        throw new HttpProblem(
          400,
          `latitude, longitude: must be in the Great Lakes region, from ${south} to ${north} and from ${west} to ${east}`,
        );
      },
    );

    api.get(
      '/v1/platforms/:id/weather',
      {
        config: { access: 'public' },
        schema: {
          tags,
          summary: "The forecast and warnings for a platform's position",
          description,
          params: idPath,
          response: { 200: weather },
        },
      },
      async ({ params, viewer }) => weatherAt(await getPlatform(services.db, viewer, params.id)),
    );
  };
}
