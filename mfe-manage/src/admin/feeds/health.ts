import type { FeedStatus } from '@tern/shared/contract';

export type Health = Omit<FeedStatus, 'name'>;

const FEED_LABELS: Record<string, string> = {
  ndbc: 'NDBC stations',
  coops: 'CO-OPS water levels',
  nws: 'NWS forecasts and warnings',
  glofs: 'Lake model forecasts',
  erddap: 'ERDDAP datasets',
  demo: 'Simulated fleet',
};

export function feedLabel(name: string): string {
  return FEED_LABELS[name] ?? name;
}

/** An error stays on show after later successes, so the newer of the two decides. */
export function isFailing({ last_success, last_error_at }: Health): boolean {
  return last_error_at !== null && (last_success === null || last_error_at > last_success);
}

export function healthStatus(health: Health): { color: string; children: string } {
  if (isFailing(health)) return { color: 'fail', children: 'Failing' };
  if (health.last_success === null) return { color: 'neutral', children: 'No answer yet' };

  return health.pending > 0
    ? { color: 'primary', children: 'Filling history' }
    : { color: 'pass', children: 'Up to date' };
}
