import { sql } from 'kysely';
import { HttpProblem } from '../../../infra/errors';
import type { Services } from '../../../infra/services';
import { loadViewer, type Authenticator } from '../../access';
import { readProfile } from '../claims';
import type { OutsideProvider } from '../provider-settings';
import { hasEnded } from './ended';
import { createVerifier, type Claims } from './verifier';

export interface OutsideSignIn {
  authenticate: Authenticator;
  /** Access tokens often carry no names, so the shell hands over the ID token at each sign-in. */
  readIdToken(userId: number, idToken: string): Promise<void>;
}

export function outsideSignIn({ db, log }: Services, provider: OutsideProvider): OutsideSignIn {
  const { issuer, audience, clientId } = provider;
  const verify = createVerifier(issuer, log);
  const identities = JSON.stringify([{ provider: new URL(issuer).hostname }]);

  // Subjects are unique only within their issuer, and the setting may change.
  const subjectOf = ({ sub }: Claims): string => `${issuer}#${sub}`;

  async function findUser(claims: Claims): Promise<number | undefined> {
    const user = await db
      .selectFrom('users')
      .select('user_id')
      .where('subject', '=', subjectOf(claims))
      .executeTakeFirst();

    return user?.user_id;
  }

  async function createUser(claims: Claims): Promise<number | undefined> {
    await db
      .insertInto('users')
      .values({ subject: subjectOf(claims), identities, ...readProfile(claims) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();

    return findUser(claims);
  }

  return {
    async authenticate(token) {
      const claims = await verify(token, audience);
      if (!claims) return undefined;

      // Looked up first: had the user been deleted by now, the token would count as ended.
      const known = await findUser(claims);
      if (await hasEnded(db, token, subjectOf(claims), new Date(claims.iat * 1000))) {
        return undefined;
      }

      const userId = known ?? (await createUser(claims));
      return userId === undefined ? undefined : loadViewer(db, userId);
    },

    async readIdToken(userId, idToken) {
      const claims = await verify(idToken, clientId);
      if (!claims || (await findUser(claims)) !== userId) {
        throw new HttpProblem(422, 'id_token: is not a valid ID token of this user');
      }

      const { preferred_username: username, ...profile } = readProfile(claims);
      await db
        .updateTable('users')
        .set({ ...profile, preferred_username: sql`coalesce(${username}, preferred_username)` })
        .where('user_id', '=', userId)
        .execute();
    },
  };
}
