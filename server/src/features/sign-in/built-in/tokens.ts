import { randomBytes, randomUUID } from 'node:crypto';
import type { AccessToken } from '@tern/shared/contract';
import { SignJWT, jwtVerify } from 'jose';
import type { Db } from '../../../infra/database';
import type { Services } from '../../../infra/services';
import type { Settings } from '../../../infra/settings';
import { loadViewer, type Viewer } from '../../access';
import { fixedOrigin, isLoopbackOrigin } from '../site-origin';
import { AUTH_PATH, CLIENT, SIGNING_ALGORITHM } from './client';
import type { Secrets } from './secrets';

/** RFC 9068. It keeps an ID token, which the same key signs, from passing as an access token. */
const TOKEN_TYPE = 'at+jwt';
/** For replicas whose clocks differ. */
const CLOCK_TOLERANCE_SECONDS = 5;

function isOwnIssuer(settings: Settings, issuer = ''): boolean {
  const origin = issuer.endsWith(AUTH_PATH) ? issuer.slice(0, -AUTH_PATH.length) : '';
  const fixed = fixedOrigin(settings);

  return fixed ? origin === fixed : isLoopbackOrigin(origin);
}

/** The holder of an access token whose session still lasts. */
export async function authenticateOwn(
  { db, settings }: Services,
  { publicKey }: Secrets,
  token: string,
): Promise<Viewer | undefined> {
  const verified = await jwtVerify(token, publicKey, {
    algorithms: [SIGNING_ALGORITHM],
    typ: TOKEN_TYPE,
    audience: CLIENT.audience,
    requiredClaims: ['exp'],
    clockTolerance: CLOCK_TOLERANCE_SECONDS,
  }).catch(() => undefined);

  const { iss, sub, sid } = verified?.payload ?? {};
  if (!isOwnIssuer(settings, iss) || !sub || typeof sid !== 'string') return undefined;

  const holder = await db
    .selectFrom('auth_sessions')
    .innerJoin('users', 'users.subject', 'auth_sessions.user_id')
    .select('users.user_id')
    .where('auth_sessions.id', '=', sid)
    .where('subject', '=', sub)
    .where('expires_at', '>', new Date())
    .executeTakeFirst();
  const viewer = holder && (await loadViewer(db, holder.user_id));

  return viewer && { ...viewer, sessionId: sid };
}

/** A token for a script. It has a session of its own, so that a password reset ends it too. */
export async function issueToken(
  { db, settings }: Services,
  { privateKey, keyId }: Secrets,
  identityId: string,
): Promise<AccessToken> {
  const sid = randomUUID();
  const expiresAt = new Date(Date.now() + settings.accessTokenSeconds * 1000);
  const unusedCookie = randomBytes(32).toString('hex');

  await db
    .insertInto('auth_sessions')
    .values({ id: sid, user_id: identityId, token: unusedCookie, expires_at: expiresAt })
    .execute();

  const token = await new SignJWT({ sid, client_id: CLIENT.id })
    .setProtectedHeader({ alg: SIGNING_ALGORITHM, typ: TOKEN_TYPE, kid: keyId })
    .setIssuer((fixedOrigin(settings) ?? 'http://localhost') + AUTH_PATH)
    .setAudience(CLIENT.audience)
    .setSubject(identityId)
    .setIssuedAt()
    .setExpirationTime(expiresAt)
    .sign(privateKey);

  return { access_token: token, expires_in: settings.accessTokenSeconds };
}

export async function endSession(db: Db, sessionId: string): Promise<void> {
  await db.deleteFrom('auth_sessions').where('id', '=', sessionId).execute();
}
