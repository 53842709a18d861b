import type { Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import { accountKind } from '../sign-in';

export function keptByProvider(what: string): HttpProblem {
  return new HttpProblem(403, `Your ${what} belongs to your sign-in provider. Change it there.`);
}

/** The provider of a federated or outside account owns its names, address and password. */
export async function requirePasswordAccount(db: Db, userId: number, what: string): Promise<void> {
  if ((await accountKind(db, userId)) !== 'password') throw keptByProvider(what);
}
