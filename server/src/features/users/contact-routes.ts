import { codeSent, user as userSchema, verification, type Delivery } from '@tern/shared/contract';
import { z } from 'zod';
import { inTransaction } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { App } from '../../infra/http';
import type { Services } from '../../infra/services';
import type { Viewer } from '../access';
import { countAttempt } from '../sign-in';
import { issueCode, redeemCode } from './codes';
import type { Contact } from './contacts';
import { describeUser, loadUser, type UserRow } from './record';

export function addContactRoutes(api: App, services: Services, contact: Contact): void {
  const { db, settings } = services;
  const { kind, noun, field } = contact;
  const path = `/v1/user/${kind}`;
  const config = { access: 'signed-in' } as const;
  const tags = ['Account'];

  async function begin(viewer: Viewer): Promise<UserRow> {
    const user = await loadUser(db, viewer);

    await contact.authorize?.(db, user.user_id);
    await countAttempt(services, `verify-${kind}:${user.user_id}`);
    return user;
  }

  function awaitingCode(user: UserRow): string {
    const address = contact.unverified(user);
    if (address) return address;

    throw new HttpProblem(409, `You have no ${noun} that needs verifying.`);
  }

  function sendCode({ user_id: userId }: UserRow, address: string): Promise<Delivery> {
    return issueCode(db, { userId, kind, address }, settings[contact.dailyLimit], (code) =>
      contact.sendCode(services, address, code),
    );
  }

  api.put(
    path,
    {
      config,
      schema: {
        tags,
        summary: `Change your ${noun}, and send it a code`,
        body: z.record(z.literal(field), z.string().max(320)),
        response: { 200: codeSent },
      },
    },
    async ({ viewer, body }) => {
      const user = await begin(viewer);
      const address = await contact.read(body[field], db, user.user_id);

      // The code goes first, so that an address that cannot be reached replaces nothing.
      const delivery = address === contact.verified(user) ? null : await sendCode(user, address);
      return { user: describeUser(await contact.save(db, user, address), settings), delivery };
    },
  );

  api.delete(
    path,
    { config, schema: { tags, summary: contact.removal, response: { 200: userSchema } } },
    async ({ viewer }) => describeUser(await contact.save(db, await begin(viewer), null), settings),
  );

  api.post(
    `${path}/code`,
    {
      config,
      schema: { tags, summary: `Send a new code to your ${noun}`, response: { 200: codeSent } },
    },
    async ({ viewer }) => {
      const user = await begin(viewer);
      const delivery = await sendCode(user, awaitingCode(user));

      return { user: describeUser(user, settings), delivery };
    },
  );

  api.post(
    `${path}/verification`,
    {
      config,
      schema: {
        tags,
        summary: `Verify your ${noun} with its code`,
        body: verification,
        response: { 200: userSchema },
      },
    },
    async ({ viewer, body }) => {
      const before = await begin(viewer);
      const userId = before.user_id;
      const address = awaitingCode(before);

      await redeemCode(db, { userId, kind, address }, body.code);
      const after = await inTransaction(db, (trx) => contact.markVerified(trx, userId, address));

      await contact.afterVerifying?.(services, before);
      return describeUser(after, settings);
    },
  );
}
