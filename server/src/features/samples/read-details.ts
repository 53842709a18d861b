import type { SampleDetailsPush } from '@tern/shared/contract';
import { DAY_SECONDS } from '@tern/shared/domain';
import { HttpProblem } from '../../infra/errors';
import { readTime, Refusal } from '../ingest';
import type { DetailsRow } from '../platforms';

/** Checks a push of details. Where a sample comes twice, the later entry counts. */
export function readDetails({ samples }: SampleDetailsPush, nowSeconds: number): DetailsRow[] {
  const rows = new Map<string, DetailsRow>();

  // Today's date stands for noon, which is still ahead in the morning.
  const present = { nowSeconds, maxFutureSeconds: DAY_SECONDS };

  for (const [index, { timestamp, ...sent }] of samples.entries()) {
    const { depth = null, depth_min = null, depth_max = null, size_frac_up = null } = sent;
    const date_only = typeof timestamp === 'string' && /^\d{4}-\d\d-\d\d$/.test(timestamp);
    const time = readTime(date_only ? `${timestamp}T12:00Z` : timestamp, present);

    if (time instanceof Refusal) throw new HttpProblem(422, `samples.${index}: ${time.reason}`);
    rows.set(`${time} ${depth}`, { time, date_only, depth, depth_min, depth_max, size_frac_up });
  }
  return [...rows.values()];
}
