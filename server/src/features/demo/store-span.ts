import { setImmediate as nextTurn } from 'node:timers/promises';
import { DAY_SECONDS } from '@tern/shared/domain';
import type { Services } from '../../infra/services';
import { OPERATOR } from '../access';
import { ingestSeries } from '../ingest';
import { listParameters, setParameterHidden } from '../parameters';
import { saveSampleDetails, type DetailsRow } from '../platforms';
import { SAMPLE_METERS } from './instruments/omics';
import type { Report, Span } from './reports';
import type { Seeded } from './seed';
import { toSeries } from './series';
import { annualWave } from './simulation/seasons';

/** The survey draws water through a tube, and in summer catches the colonies on a coarser filter. */
function detailsOf({ time }: Report, isDateOnly: boolean): DetailsRow {
  const isSummer = annualWave(time, 220) > 0.7;

  return {
    time,
    date_only: isDateOnly,
    depth: SAMPLE_METERS,
    depth_min: isSummer ? 0 : 0.5,
    depth_max: isSummer ? 2 : 1.5,
    size_frac_up: isSummer ? 1.2 : 0.22,
  };
}

export async function storeSpan(services: Services, seeded: Seeded, span: Span): Promise<void> {
  const { member, platform } = seeded;
  const reports: Report[] = [];

  // A day at a time, so that requests are answered in between.
  for (let after = span.after; after < span.until; after += DAY_SECONDS) {
    reports.push(
      ...seeded.reporter.reportsIn({ after, until: Math.min(after + DAY_SECONDS, span.until) }),
    );
    await nextTurn();
  }
  if (reports.length === 0) return;

  if (member.type === 'sampling_location') {
    const details = reports.map((report) => detailsOf(report, member.isDateOnly ?? false));

    await saveSampleDetails(services.db, platform.platform_id, details);
  }

  const { rejected } = await ingestSeries(services, platform.obs_dataset_id, toSeries(reports));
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
