import type { QartodOverride } from '@tern/shared/contract';
import type { Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import { defineJob } from '../../infra/jobs';
import type { Services } from '../../infra/services';
import { OPERATOR } from '../access';
import { retestParameter } from '../ingest';
import { withReadingsLock } from '../observations';
import { findParameterKind, listParameters } from '../parameters';
import { findPlatforms } from '../platforms';
import { rulesFor, saveOverride } from '../quality';
import { reflagNewest } from './reflag';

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

async function sensorsOf(db: Db, { platform_id, standard_name }: Target): Promise<number[]> {
  const parameters = await listParameters(db, OPERATOR, { platformIds: [platform_id] });

  return parameters
    .filter((parameter) => parameter.standard_name === standard_name)
    .map(({ parameter_id }) => parameter_id);
}

/** New and recent readings get the new limits at once, and a job revises the older ones. */
export async function changeLimits(
  services: Services,
  target: Target,
  override: QartodOverride,
): Promise<void> {
  const { db, jobs } = services;
  const { platform_id: platformId } = target;

  check(target.standard_name, override);

  await withReadingsLock(db, platformId, async (trx) => {
    await saveOverride(trx, target, override);
    await jobs.enqueue(trx, retesting, target);
  });

  for (const parameterId of await sensorsOf(db, target)) {
    await reflagNewest(services, { platformId, parameterId, start: 0, end: null });
  }
}

export async function retest(
  services: Services,
  target: Target,
  signal: AbortSignal,
): Promise<void> {
  const filter = { platformIds: [target.platform_id] };
  const [platform] = await findPlatforms(services.db, OPERATOR, filter);
  if (!platform) return;

  for (const parameterId of await sensorsOf(services.db, target)) {
    await retestParameter(services, platform, parameterId, signal);
  }
}
