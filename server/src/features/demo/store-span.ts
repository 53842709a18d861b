import { setImmediate as nextTurn } from 'node:timers/promises';
import { DAY_SECONDS } from '@tern/shared/domain';
import type { Services } from '../../infra/services';
import { OPERATOR } from '../access';
import { ingestSeries } from '../ingest';
import { listParameters, setParameterHidden } from '../parameters';
import type { Report, Span } from './reports';
import type { Seeded } from './seed';
import { toSeries } from './series';

export async function storeSpan(services: Services, seeded: Seeded, span: Span): Promise<void> {
  const reports: Report[] = [];

  // A day at a time, so that requests are answered in between.
  for (let after = span.after; after < span.until; after += DAY_SECONDS) {
    reports.push(
      ...seeded.reporter.reportsIn({ after, until: Math.min(after + DAY_SECONDS, span.until) }),
    );
    await nextTurn();
  }
  if (reports.length === 0) return;

  const { rejected } = await ingestSeries(
    services,
    seeded.platform.obs_dataset_id,
    toSeries(reports),
  );
  if (rejected[0]) throw new Error(rejected[0].reason);
}

export async function hideParameter(
  services: Services,
  { member, platform }: Seeded,
): Promise<void> {
  if (!member.hiddenStandardName) return;

  const platformIds = [platform.platform_id];
  const parameters = await listParameters(services.db, OPERATOR, { platformIds });
  const hidden = parameters.find((one) => one.standard_name === member.hiddenStandardName);

  if (hidden) await setParameterHidden(services, hidden.parameter_id, true);
}
