import { createPrivateKey, createPublicKey, generateKeyPair, randomBytes } from 'node:crypto';
import type { KeyObject } from 'node:crypto';
import { promisify } from 'node:util';
import type { Db } from '../../../infra/database';
import { digest } from '../digest';

export interface Secrets {
  /** Signs cookies. */
  secret: string;
  keyId: string;
  privateKey: KeyObject;
  publicKey: KeyObject;
}

/** Replicas that make them at the same moment all keep the first that was stored. */
export async function loadSecrets(db: Db): Promise<Secrets> {
  const stored = db.selectFrom('sign_in_secrets').selectAll();

  if (!(await stored.executeTakeFirst())) {
    const { privateKey } = await promisify(generateKeyPair)('rsa', { modulusLength: 2048 });

    await db
      .insertInto('sign_in_secrets')
      .values({
        secret: randomBytes(32).toString('base64url'),
        signing_key: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  const { secret, signing_key: pem } = await stored.executeTakeFirstOrThrow();
  return {
    secret,
    keyId: digest(pem).slice(0, 16),
    privateKey: createPrivateKey(pem),
    publicKey: createPublicKey(pem),
  };
}
