import {
  OPERATOR,
  accessFeature,
  bearerToken,
  enforceAccess,
  isSameToken,
  requireDeclaredAccess,
  type Authenticator,
} from './features/access';
import { createAnalytics } from './features/analytics';
import { announcementsFeature } from './features/announcements';
import { alertsFeature } from './features/alerts';
import { apiDocsFeature } from './features/api-docs';
import { backupsFeature } from './features/backups';
import { catalogFeature } from './features/catalog';
import { changeLogFeature } from './features/change-log';
import { bathymetryFeature } from './features/bathymetry';
import { demoArchive, demoDepths, demoFeed, demoMediaFeature, demoWeather } from './features/demo';
import { doctorFeature } from './features/doctor';
import { erddapFeature } from './features/erddap';
import { exportsFeature } from './features/exports';
import { favoritesFeature } from './features/favorites';
import { featuredBusinessesFeature } from './features/featured-businesses';
import { outboxFeature } from './features/outbox';
import { usersFeature } from './features/users';
import { feedsFeature } from './features/feeds';
import { fleetFeature } from './features/fleet';
import { forecastFeature } from './features/forecast';
import { groupsFeature } from './features/groups';
import { healthFeature } from './features/health';
import { iceFeature } from './features/ice';
import { pagesFeature, staticSiteFeature } from './features/pages';
import { releasesFeature } from './features/releases';
import { importsFeature } from './features/imports';
import { ingestFeature } from './features/ingest';
import { ingestKeyAuthenticator, ingestKeysFeature } from './features/ingest-keys';
import { issueReportsFeature } from './features/issue-reports';
import { membershipsFeature } from './features/memberships';
import { liveFeature } from './features/live';
import { managementFeature } from './features/management';
import { metricsFeature } from './features/metrics';
import { observationsFeature } from './features/observations';
import { parametersFeature } from './features/parameters';
import { placesFeature } from './features/places';
import { partnersFeature } from './features/partners';
import { platformsFeature } from './features/platforms';
import { qualityControlFeature } from './features/quality-control';
import { savedViewsFeature } from './features/saved-views';
import { samplesFeature } from './features/samples';
import { searchFeature } from './features/search';
import { sharingFeature } from './features/sharing';
import { createSignIn } from './features/sign-in';
import { verificationFeature } from './features/verification';
import { weatherFeature } from './features/weather';
import type { App, Feature } from './infra/http';
import { applyApiRules } from './infra/http/api-rules';
import { createServer } from './infra/http/create-server';
import { warnOfUncountedProxy } from './infra/http/proxy-warning';
import type { OpenServices } from './infra/services';

/** Their paths are under /api, where requests are counted and have a viewer. */
// prettier-ignore
const API_FEATURES: Feature[] = [
  apiDocsFeature,
  changeLogFeature,
  fleetFeature,
  platformsFeature,
  partnersFeature,
  managementFeature,
  accessFeature,
  parametersFeature,
  observationsFeature,
  samplesFeature,
  exportsFeature,
  ingestFeature,
  ingestKeysFeature,
  importsFeature,
  qualityControlFeature,
  liveFeature,
  usersFeature,
  favoritesFeature,
  savedViewsFeature,
  alertsFeature,
  announcementsFeature,
  verificationFeature,
  featuredBusinessesFeature,
  groupsFeature,
  membershipsFeature,
  catalogFeature,
  placesFeature,
  searchFeature,
  outboxFeature,
  backupsFeature,
  doctorFeature,
  releasesFeature,
  staticSiteFeature,
  issueReportsFeature,
  sharingFeature,
  iceFeature,
  demoMediaFeature,
  feedsFeature(demoFeed),
  weatherFeature(demoWeather),
  forecastFeature(demoArchive),
  bathymetryFeature(demoDepths),
];

/** Their paths start at the root, and are all public. */
// prettier-ignore
const SITE_FEATURES: Feature[] = [
  healthFeature,
  metricsFeature,
  pagesFeature,
];

export interface AppOptions {
  /** More ways to sign in, tried in order after the site's own. */
  authenticators?: Authenticator[];
  /** More features under /api. */
  features?: Feature[];
  /** Fail any reply that breaks its contract. */
  checkReplies?: boolean;
}

/** The whole app, ready to listen. Its jobs wait for `services.jobs.start()`. */
export async function buildApp(services: OpenServices, options: AppOptions = {}): Promise<App> {
  const { authenticators = [], features = [], checkReplies = false } = options;
  const isOperator = (token?: string): boolean => isSameToken(token, services.operatorToken);
  const signIn = createSignIn(services);
  const app = await createServer(services, checkReplies);

  requireDeclaredAccess(app);
  warnOfUncountedProxy(app, services);
  const analyticsFeature = createAnalytics(app, services);

  await app.register(
    async (api: App) => {
      await applyApiRules(api, services.settings, (request) => isOperator(bearerToken(request)));
      enforceAccess(api, services.db, [
        (token) => (isOperator(token) ? OPERATOR : undefined),
        ingestKeyAuthenticator(services.db),
        signIn.authenticate,
        ...authenticators,
      ]);

      for (const feature of [...API_FEATURES, signIn.apiFeature, analyticsFeature, ...features])
        await feature(api, services);
    },
    { prefix: '/api' },
  );
  for (const feature of [signIn.siteFeature, erddapFeature(isOperator), ...SITE_FEATURES])
    await feature(app, services);

  await app.ready();
  await services.jobs.prepare();
  return app;
}
