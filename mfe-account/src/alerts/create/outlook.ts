import { FLAG, isOld } from '@tern/shared/domain';
import type { Reading } from '@tern/shared/platform';
import type { Side } from './limits';

/** What a person should know of the latest reading before relying on these canonical limits. */
export function describeOutlook(
  reading: Reading | undefined,
  { above = Infinity, below = -Infinity }: Partial<Record<Side, number>>,
  nowSeconds: number,
): string | undefined {
  const blind = 'The alert cannot warn you until';

  if (!reading) return `This sensor has sent no readings. ${blind} it does.`;
  if (reading.qartod === FLAG.fail) {
    return `The latest reading failed quality control. ${blind} one passes.`;
  }
  if (isOld(reading.timestamp, reading.intervalSeconds, nowSeconds)) {
    return `The latest reading is old. ${blind} a new one comes.`;
  }

  const side = reading.value > above ? 'above' : reading.value < below ? 'below' : undefined;

  // '<0.1' is not a number, and fires no alert.
  return side && !reading.qualifier
    ? `The latest reading is already ${side} this limit, so you will get a notice at once.`
    : undefined;
}
