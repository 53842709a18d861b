import type { QartodOverride } from '@tern/shared/contract';
import { HttpProblem } from '../../infra/errors';
import { defineJob } from '../../infra/jobs';
import type { Services } from '../../infra/services';
import { OPERATOR } from '../access';
import { retestParameter } from '../ingest';
import { withReadingsLock } from '../observations';
import { findParameterKind, listParameters } from '../parameters';
import { findPlatforms } from '../platforms';
import { rulesFor, saveOverride } from '../quality';

interface Target {
  platform_id: number;
  standard_name: string;
}

export const retesting = defineJob<Target>('retest-readings', { timeoutSeconds: 3600 });

function check(standardName: string, override: QartodOverride): void {
  if (!findParameterKind(standardName)) {
    throw new HttpProblem(
      404,
      'There is no such standard name. v1/parameter-configurations lists the names.',
    );
  }
  if (!rulesFor(standardName).nature.failsOnlyOnRange) return;

  for (const test of ['spike_test', 'rate_of_change_test', 'flat_line_test'] as const) {
    if (!override[test]?.fail_threshold) continue;

    throw new HttpProblem(
      422,
      `${test}.fail_threshold: ${standardName} fails only on gross range, as a real storm or bloom would otherwise be hidden. Leave it out.`,
    );
  }
}

/** New readings get the new limits at once, and a job revises the stored ones. */
export async function changeLimits(
  { db, jobs }: Services,
  target: Target,
  override: QartodOverride,
): Promise<void> {
  check(target.standard_name, override);

  await withReadingsLock(db, target.platform_id, async (trx) => {
    await saveOverride(trx, target, override);
    await jobs.enqueue(trx, retesting, target);
  });
}

export async function retest(
  services: Services,
  { platform_id, standard_name }: Target,
  signal: AbortSignal,
): Promise<void> {
  const filter = { platformIds: [platform_id] };
  const [platform] = await findPlatforms(services.db, OPERATOR, filter);
  if (!platform) return;

  for (const parameter of await listParameters(services.db, OPERATOR, filter)) {
    if (parameter.standard_name !== standard_name) continue;

    await retestParameter(services, platform, parameter.parameter_id, signal);
  }
}
