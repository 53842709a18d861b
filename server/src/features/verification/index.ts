import {
  groupVerification,
  idPath,
  verificationDecision,
  verificationFilter,
} from '@tern/shared/contract';
import { z } from 'zod';
import type { Feature } from '../../infra/http';
import { defineJob } from '../../infra/jobs';
import { decide } from './decide';
import { deliverLetters } from './letters';
import { listVerifications } from './list';
import { tellSiteAdmins } from './tell-site-admins';

export const requestNotices = defineJob('tell-of-verification-requests', { retryLimit: 0 });

const config = { access: 'site-admin' } as const;
const tags = ['Administration'];

const LIST = {
  tags,
  summary: 'List the groups, with their applications to be verified',
  querystring: verificationFilter,
  response: { 200: z.array(groupVerification) },
};
const DECIDE = {
  tags,
  summary: 'Verify a group, decline its request, or withdraw its verification',
  description: 'Its platforms and datasets turn public or private at once. Its admins get mail.',
  params: idPath,
  body: verificationDecision,
  response: { 204: z.undefined().describe('Decided') },
};

export const verificationFeature: Feature = (api, services) => {
  const { db, jobs } = services;

  deliverLetters(services);
  jobs.work(requestNotices, () => tellSiteAdmins(services));
  jobs.schedule(requestNotices, '* * * * *');

  api.get('/v1/verifications', { config, schema: LIST }, ({ query }) =>
    listVerifications(db, query.state === 'requested'),
  );

  api.put(
    '/v1/organizations/:id/verification',
    { config, schema: DECIDE },
    async ({ params, body }, reply) => {
      await decide(services, params.id, body);
      return reply.code(204).send();
    },
  );
};
