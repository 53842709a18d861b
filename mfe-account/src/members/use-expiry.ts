import type { Invitation } from '@tern/shared/contract';
import { formatDuration } from '@tern/shared/domain';
import { useClock } from '@tern/shared/runtime';

/** 'Expires in 14 days', or 'Expired'. */
export function useExpiry({ expires_at }: Invitation): string {
  const secondsLeft = Date.parse(expires_at) / 1000 - useClock().nowSeconds;

  return secondsLeft > 0 ? `Expires in ${formatDuration(secondsLeft)}` : 'Expired';
}
