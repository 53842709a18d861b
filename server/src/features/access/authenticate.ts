import { createHash, timingSafeEqual } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { HttpProblem } from '../../infra/errors';
import { VISITOR, type Viewer } from './viewer';

/** Says whose bearer token this is, or nothing if it is not one of its own. */
export type Authenticator = (token: string) => Viewer | undefined | Promise<Viewer | undefined>;

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

export function isSameToken(given: string | undefined, expected: string): boolean {
  return given !== undefined && timingSafeEqual(digest(given), digest(expected));
}

export function bearerToken(request: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

/** A bad token is refused even on a public read, so that its holder knows to renew it. */
export async function authenticate(
  request: FastifyRequest,
  authenticators: Authenticator[],
): Promise<Viewer> {
  if (request.headers.authorization === undefined) return VISITOR;

  const token = bearerToken(request);
  for (const authenticator of authenticators) {
    const viewer = token && (await authenticator(token));
    if (viewer) return viewer;
  }

  throw new HttpProblem(401, 'The Authorization header does not hold a valid bearer token.', {
    msg: 'Signature verification failed',
  });
}
