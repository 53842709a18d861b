import { createRemoteJWKSet, errors, jwtVerify, type JWTPayload, type JWTVerifyGetKey } from 'jose';
import { z } from 'zod';
import { HttpProblem, errorMessage } from '../../../infra/errors';
import type { Log } from '../../../infra/log';
import { discoveryUrl } from '../provider-settings';
import { remember } from '../remember';

export type Claims = JWTPayload & { sub: string; iat: number };

/** Resolves to nothing for a bad token. When the provider is down it throws, which signs nobody out. */
export type Verifier = (token: string, audience: string) => Promise<Claims | undefined>;

/** No older token is accepted, so the list of ended ones need not be kept for longer. */
export const MAX_TOKEN_AGE_DAYS = 7;

const TIMEOUT_MS = 10_000;
const CLOCK_TOLERANCE_SECONDS = 30;

async function discoverKeys(issuer: string): Promise<JWTVerifyGetKey> {
  const response = await fetch(discoveryUrl(issuer), {
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!response.ok) throw new Error(`Its discovery document answered ${response.status}.`);

  const found = z.object({ issuer: z.string(), jwks_uri: z.url() }).parse(await response.json());
  if (found.issuer !== issuer) throw new Error(`It calls itself ${found.issuer}.`);

  return createRemoteJWKSet(new URL(found.jwks_uri), { timeoutDuration: TIMEOUT_MS });
}

export function createVerifier(issuer: string, log: Log): Verifier {
  const keys = remember(() => discoverKeys(issuer));

  const findKey: JWTVerifyGetKey = async (header, token) => {
    try {
      return await (
        await keys()
      )(header, token);
    } catch (error) {
      const { JWKSNoMatchingKey, JWKSMultipleMatchingKeys, JOSENotSupported } = errors;
      const tokenFaults = [JWKSNoMatchingKey, JWKSMultipleMatchingKeys, JOSENotSupported];
      if (tokenFaults.some((fault) => error instanceof fault)) throw error;

      log.warn(`The keys of TERN_OIDC_ISSUER could not be read: ${errorMessage(error)}`);
      throw new HttpProblem(503, 'The sign-in provider cannot be reached. Try again shortly.');
    }
  };

  return async (token, audience) => {
    try {
      const { payload } = await jwtVerify<Claims>(token, findKey, {
        issuer,
        audience,
        requiredClaims: ['sub', 'exp'],
        maxTokenAge: `${MAX_TOKEN_AGE_DAYS} days`,
        clockTolerance: CLOCK_TOLERANCE_SECONDS,
      });
      return payload;
    } catch (error) {
      if (error instanceof HttpProblem) throw error;
      return undefined;
    }
  };
}
