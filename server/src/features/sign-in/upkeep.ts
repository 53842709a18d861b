import { DAY_SECONDS } from '@tern/shared/domain';
import { defineJob } from '../../infra/jobs';
import type { Services } from '../../infra/services';
import { MAX_TOKEN_AGE_DAYS } from './outside/verifier';

export const forgetExpired = defineJob('forget-expired-sign-ins', { retryLimit: 0 });

const EXPIRING = [
  'sign_in_attempts',
  'sign_in_codes',
  'auth_sessions',
  'auth_verifications',
] as const;

export function scheduleUpkeep({ db, jobs }: Services): void {
  const daysAgo = (days: number): Date => new Date(Date.now() - days * DAY_SECONDS * 1000);

  jobs.work(forgetExpired, async () => {
    for (const table of EXPIRING) {
      await db.deleteFrom(table).where('expires_at', '<', new Date()).execute();
    }

    await db.deleteFrom('sign_ups').where('created_at', '<', daysAgo(1)).execute();
    await db
      .deleteFrom('ended_sign_ins')
      .where('ended_at', '<', daysAgo(MAX_TOKEN_AGE_DAYS + 1))
      .execute();
  });
  jobs.schedule(forgetExpired, '17 * * * *');
}
