import { idPath, issueReceipt, issueReport } from '@tern/shared/contract';
import { HOUR_SECONDS } from '@tern/shared/domain';
import { HttpProblem } from '../../infra/errors';
import type { Feature } from '../../infra/http';
import { getDataset } from '../platforms';
import { countWithin } from '../sign-in';
import { findRecipients } from './recipients';
import { reportMail } from './report-mail';

const schema = {
  tags: ['Platforms'],
  summary: 'Report an issue with a platform',
  description:
    "It is mailed to the admins of the platform's group, or else to the site admins. Tern keeps no record of it.",
  params: idPath,
  body: issueReport,
  response: { 200: issueReceipt },
};

export const issueReportsFeature: Feature = (api, { db, settings, messages }) => {
  async function countReport(ip: string, platformId: number): Promise<void> {
    const { rateLimit, maxReportsPerSender, maxReportsPerPlatform } = settings;
    if (rateLimit === 'off') return;

    await countWithin(db, `report from ${ip}`, maxReportsPerSender, HOUR_SECONDS);
    await countWithin(db, `report on ${platformId}`, maxReportsPerPlatform, HOUR_SECONDS);
  }

  api.post(
    '/v1/obs-datasets/:id/issue-reports',
    { config: { access: 'public' }, schema },
    async ({ params, body, viewer, ip }) => {
      const platform = await getDataset(db, viewer, params.id);
      const recipients = await findRecipients(db, platform.organization_id);

      if (recipients.every(({ addresses }) => addresses.length === 0)) {
        throw new HttpProblem(
          409,
          'The report was not sent: neither this platform nor this site has an admin with an email address yet.',
        );
      }
      await countReport(ip, platform.platform_id);

      for (const { role, addresses } of recipients) {
        const mail = reportMail(body, platform, role, settings);
        const results = await Promise.allSettled(
          addresses.map((to) => messages.sendMail({ ...mail, to })),
        );

        if (results.some(({ status }) => status === 'fulfilled')) return { sent_to: role };
      }
      throw new HttpProblem(502, 'The email service did not take the report. Try again later.');
    },
  );
};
