import {
  confirmRequest,
  forgotRequest,
  resendRequest,
  resetRequest,
  signInRequest,
  signUpRequest,
} from '@tern/shared/contract';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { HttpProblem } from '../../../infra/errors';
import type { App } from '../../../infra/http';
import type { Services } from '../../../infra/services';
import { countAttempt } from '../attempts';
import type { ProviderFor } from '../built-in/providers';
import { listDemoAccounts } from '../demo-accounts';
import { isLoopbackDemo } from '../site-origin';
import { deliverResetCode, forgotPassword, resetPassword, sendResetCode } from './reset';
import { signIn } from './sign-in';
import { confirmSignUp, resendCode, signUp } from './sign-up';

function taking<Body extends z.ZodType>(
  body: Body,
): { config: { access: 'public' }; schema: { body: Body } } {
  return { config: { access: 'public' }, schema: { body } };
}

/** What the drawer posts. Those that sign someone in set the provider's session cookie. */
export function addFormRoutes(auth: App, services: Services, providerFor: ProviderFor): void {
  const { db, jobs, settings } = services;

  const admit = (reply: FastifyReply, cookies: string[]): FastifyReply =>
    reply.header('set-cookie', cookies).code(204).send();
  const startSession = async (request: FastifyRequest, identityId: string): Promise<string[]> =>
    (await providerFor(request)).startSession(identityId);

  /** One caller must not be able to write to any number of strangers. */
  async function countLetter({ ip }: FastifyRequest): Promise<void> {
    if (settings.rateLimit !== 'off') await countAttempt(services, `sender ${ip}`);
  }

  jobs.work(sendResetCode, ({ id }) => deliverResetCode(services, id));

  auth.post('/sign-in', taking(signInRequest), async (request, reply) =>
    admit(reply, await signIn(services, request.body, (id) => startSession(request, id))),
  );

  auth.post('/sign-up', taking(signUpRequest), async (request) => {
    await countLetter(request);
    return signUp(services, request.body);
  });

  auth.post('/sign-up/resend', taking(resendRequest), async (request, reply) => {
    await countLetter(request);
    await resendCode(services, request.body.sign_up_id);
    return reply.code(204).send();
  });

  auth.post('/sign-up/confirm', taking(confirmRequest), async (request, reply) => {
    const id = await confirmSignUp(services, request.body.sign_up_id, request.body.code);

    return admit(reply, await startSession(request, id));
  });

  auth.post('/password/forgot', taking(forgotRequest), async (request, reply) => {
    await countLetter(request);
    await forgotPassword(services, request.body.login);
    return reply.code(204).send();
  });

  auth.post('/password/reset', taking(resetRequest), async (request, reply) =>
    admit(reply, await startSession(request, await resetPassword(services, request.body))),
  );

  auth.post('/demo', taking(z.object({ username: z.string() })), async (request, reply) => {
    const offered = isLoopbackDemo(settings, request) ? await listDemoAccounts(db) : [];
    const account = offered.find(({ username }) => username === request.body.username);
    if (!account) throw new HttpProblem(404, 'No such demo account is offered here.');

    return admit(reply, await startSession(request, account.id));
  });
}
