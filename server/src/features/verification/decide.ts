import type { VerificationDecision } from '@tern/shared/contract';
import { inTransaction } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import { decisionLetter, postLetters } from './letters';

interface State {
  verified_at: Date | null;
  verification_requested_at: Date | null;
}

/** Another site admin may have answered first. */
function conflict(decision: VerificationDecision['decision'], state: State): string | undefined {
  if (decision === 'withdrawn') return state.verified_at ? undefined : 'is not verified';
  if (state.verified_at) return 'is verified already';

  return decision === 'declined' && !state.verification_requested_at
    ? 'has no request to decline'
    : undefined;
}

export function decide(
  { db, jobs, notify, messages }: Services,
  organizationId: number,
  answer: VerificationDecision,
): Promise<void> {
  return inTransaction(db, async (trx) => {
    const group = await trx
      .selectFrom('organizations')
      .select(['organization_id', 'name', 'verified_at', 'verification_requested_at'])
      .where('organization_id', '=', organizationId)
      .forNoKeyUpdate()
      .executeTakeFirst();
    if (!group) throw new HttpProblem(404, `There is no group with the id ${organizationId}.`);

    const fault = conflict(answer.decision, group);
    if (fault) throw new HttpProblem(409, `${group.name} ${fault}.`);

    await trx
      .updateTable('organizations')
      .set(
        answer.decision === 'verified'
          ? { verified_at: new Date(), verification_note: null }
          : {
              verified_at: null,
              verification_requested_at: null,
              verification_note: answer.reason,
            },
      )
      .where('organization_id', '=', organizationId)
      .execute();

    const admins = await trx
      .selectFrom('memberships')
      .select('user_id')
      .where('organization_id', '=', organizationId)
      .where('organization_role', '=', 'admin')
      .where('deleted_at', 'is', null)
      .execute();

    await postLetters({ db: trx, jobs }, admins, decisionLetter(group, answer, messages.siteName));
    await notify.publish(trx, 'platforms', null);
  });
}
