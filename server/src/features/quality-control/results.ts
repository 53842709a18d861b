import type { QartodResult } from '@tern/shared/contract';
import type { Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import { isInsider, type Viewer } from '../access';
import { loadDays } from '../observations';
import { listParameters } from '../parameters';
import { getPlatform } from '../platforms';
import { flagOf } from '../quality';

const TESTS = ['gross_range', 'spike', 'rate_of_change', 'flat_line'] as const;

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
  const [parameter] = await listParameters(db, viewer, { parameterIds: [parameterId] });
  if (!parameter) throw new HttpProblem(404, `There is no parameter with the id ${parameterId}.`);

  const { organization_id } = await getPlatform(db, viewer, parameter.platform_id);
  const [day] = await loadDays(db, [{ parameterId, start: timestamp, end: timestamp }]);
  const reading = day?.readings.find(
    (one) =>
      one.time === timestamp &&
      (depth === undefined || depth === (one.depth ?? parameter.depth)) &&
      (one.status !== 'testing' || isInsider(viewer, organization_id)),
  );

  if (!reading) return [];
  return TESTS.map((test) => ({
    test: `${test}_test_quality_flag`,
    result: flagOf(reading.flags, test),
  }));
}
