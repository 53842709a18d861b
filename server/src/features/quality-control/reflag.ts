import { DAY_SECONDS } from '@tern/shared/domain';
import { defineJob } from '../../infra/jobs';
import type { Services } from '../../infra/services';
import { OPERATOR } from '../access';
import { retestParameter } from '../ingest';
import { listParameters } from '../parameters';
import { findPlatforms } from '../platforms';

/** Readings of one parameter or of all, between epoch seconds. */
export interface Stretch {
  platformId: number;
  parameterId: number | null;
  start: number;
  end: number | null;
}

/** As much as a caller waits for. It holds what the map and a chart's usual periods show. */
const AT_ONCE_SECONDS = 31 * DAY_SECONDS;

export const reflagging = defineJob<Stretch>('reflag-range', { timeoutSeconds: 3600 });

export async function reflag(
  services: Services,
  { platformId, parameterId, start, end }: Stretch,
  signal?: AbortSignal,
): Promise<void> {
  const filter = { platformIds: [platformId] };
  const [platform] = await findPlatforms(services.db, OPERATOR, filter);
  if (!platform) return;

  for (const { parameter_id: id } of await listParameters(services.db, OPERATOR, filter)) {
    if (parameterId !== null && id !== parameterId) continue;

    await retestParameter(services, platform, id, signal, { start, end });
  }
}

/** The job covers the whole stretch, so nothing is lost if this is cut short. */
export function reflagNewest(services: Services, stretch: Stretch): Promise<void> {
  const newest = Math.min(stretch.end ?? Infinity, Date.now() / 1000);

  return reflag(services, { ...stretch, start: Math.max(stretch.start, newest - AT_ONCE_SECONDS) });
}
