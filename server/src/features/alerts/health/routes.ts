import { healthAlerts, healthAlertsChange, idPath } from '@tern/shared/contract';
import type { Feature } from '../../../infra/http';
import type { Viewer } from '../../access';
import { getDataset } from '../../platforms';
import { ownUserId } from '../../users';

const PATH = '/v1/obs-datasets/:id/health-alerts';
const config = { access: { role: 'member', of: 'obs-dataset' }, isLogged: false } as const;
const common = { tags: ['Alerts'], params: idPath, response: { 200: healthAlerts } };

const READ = { ...common, summary: "Read which of a platform's troubles you are told of" };
const SET = {
  ...common,
  summary: "Choose which of a platform's troubles you are told of",
  description: 'It replaces your earlier choice. An empty object turns them all off.',
  body: healthAlertsChange,
};

export const healthRoutes: Feature = (api, { db }) => {
  const keyOf = async (
    viewer: Viewer,
    id: number,
  ): Promise<Record<'user_id' | 'platform_id', number>> => ({
    user_id: ownUserId(viewer),
    platform_id: (await getDataset(db, viewer, id)).platform_id,
  });

  api.get(PATH, { config, schema: READ }, async ({ viewer, params }) => {
    const key = await keyOf(viewer, params.id);
    const row = await db
      .selectFrom('health_alerts')
      .select('checks')
      .where((where) => where.and(key))
      .executeTakeFirst();

    return row?.checks ?? healthAlerts.parse({});
  });

  api.put(PATH, { config, schema: SET }, async ({ viewer, params, body }) => {
    const key = await keyOf(viewer, params.id);
    const { time_zone, language, ...checks } = body;
    const fields = { checks: JSON.stringify(checks), time_zone, language };

    if (Object.values(checks).some(Boolean)) {
      await db
        .insertInto('health_alerts')
        .values({ ...key, ...fields })
        .onConflict((conflict) => conflict.columns(['user_id', 'platform_id']).doUpdateSet(fields))
        .execute();
    } else {
      await db
        .deleteFrom('health_alerts')
        .where((where) => where.and(key))
        .execute();
    }
    return checks;
  });
};
