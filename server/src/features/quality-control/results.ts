import type { QartodResult } from '@tern/shared/contract';
import { FLAG, badRangesAt } from '@tern/shared/domain';
import type { Db } from '../../infra/database';
import { isInsider, type Viewer } from '../access';
import { loadDays } from '../observations';
import { getParameter } from '../parameters';
import { getPlatform } from '../platforms';
import { flagOf, rulesFor } from '../quality';
import { listBadRanges } from './bad-ranges';

const TESTS = ['gross_range', 'spike', 'rate_of_change', 'flat_line'] as const;
const CALM = 'Real conditions can rest at this value, so it may stand still for any time.';

export interface ReadingKey {
  parameterId: number;
  timestamp: number;
  /** Picks from a profile. Without it, the shallowest speaks for the rest. */
  depth?: number;
}

export async function listResults(
  db: Db,
  viewer: Viewer,
  { parameterId, timestamp, depth }: ReadingKey,
): Promise<QartodResult[]> {
  const parameter = await getParameter(db, viewer, parameterId);
  const { organization_id } = await getPlatform(db, viewer, parameter.platform_id);
  const [day] = await loadDays(db, [{ parameterId, start: timestamp, end: timestamp }]);
  const reading = day?.readings.find(
    (one) =>
      one.time === timestamp &&
      (depth === undefined || depth === (one.depth ?? parameter.depth)) &&
      (one.status !== 'testing' || isInsider(viewer, organization_id)),
  );

  if (!reading) return [];

  const { calm } = rulesFor(parameter.standard_name).nature;
  const isCalm = calm && reading.value >= calm[0] && reading.value <= calm[1];
  const results = TESTS.map((test): QartodResult => {
    const result = flagOf(reading.flags, test);
    const isLetOff = test === 'flat_line' && result === FLAG.pass && isCalm;

    return { test: `${test}_test_quality_flag`, result, ...(isLetOff && { reason: CALM }) };
  });
  if (flagOf(reading.flags, 'manual') !== FLAG.fail) return results;

  const ranges = await listBadRanges(db, viewer, parameter.platform_id);
  const reasons = badRangesAt(ranges, parameterId, [timestamp]).map(({ reason }) => reason);

  return [
    ...results,
    { test: 'manual_quality_flag', result: FLAG.fail, reason: reasons.join('; ') },
  ];
}
