import { z } from 'zod';
import type { Feature } from '../../infra/http';
import { secretHider } from '../../infra/secrets';
import { FEED_NAMES } from '../../infra/settings';
import { feedsEverRun } from '../feeds';
import { checkFeeds } from './check-feeds';
import { checkAdmins, checkMail } from './check-mail';
import { addEchoRoute, checkPublicUrl } from './check-public-url';
import { checkBackup, checkDatabase, checkDisk, checkFiles } from './check-storage';
import { finding, warning, type Finding } from './finding';

const request = z.object({
  feeds: z.array(z.enum(FEED_NAMES)).optional().describe('In place of those that the site runs'),
  mail_to: z.email().optional().describe('Gets a test message'),
});

const NOT_SERVING: Finding = {
  check: 'Server',
  ...warning(
    "None runs on this folder, so this shell's settings were checked, and the public URL was not.",
    'Start tern serve, and run this again.',
  ),
};

export const doctorFeature: Feature = (api, services) => {
  const { settings } = services;
  const hide = secretHider(settings);

  addEchoRoute(api, services);

  api.post(
    '/v1/doctor',
    {
      config: { access: 'operator', isLogged: false },
      schema: {
        tags: ['Operations'],
        summary: 'Check the feeds, mail, public URL, storage and backups, as tern doctor does',
        body: request,
        response: { 200: z.array(finding) },
      },
    },
    async ({ body }) => {
      // A command that finds no server builds the app for itself, with no feeds.
      const isServing = api.server.listening;
      const feeds = body.feeds ?? (isServing ? settings.feeds : await feedsEverRun(services));

      const findings = await Promise.all([
        isServing ? checkPublicUrl(services) : NOT_SERVING,
        checkFeeds(services, [...new Set(feeds)]),
        checkMail(services, body.mail_to),
        ...[checkAdmins, checkDatabase, checkFiles, checkDisk, checkBackup].map((check) =>
          check(services),
        ),
      ]);

      return findings.flat().map(({ detail, advice, ...rest }) => ({
        ...rest,
        detail: hide(detail),
        advice: advice && hide(advice),
      }));
    },
  );
};
