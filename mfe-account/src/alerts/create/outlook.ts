import { FLAG, isOld } from '@tern/shared/domain';
import type { Reading } from '@tern/shared/scene';
import type { Side } from './limits';

type CanonicalLimits = Partial<Record<Side, number>>;

/** 3 ft and 0.9144 m differ in their last bits. */
const level = (value: number): number => Number(value.toPrecision(12));

function passedSide({ value, qualifier }: Reading, limits: CanonicalLimits): Side | undefined {
  const { above = Infinity, below = -Infinity } = limits;

  if (qualifier) return qualifier === '>' && level(value) >= level(above) ? 'above' : undefined;
  if (level(value) > level(above)) return 'above';
  return level(value) < level(below) ? 'below' : undefined;
}

/** What a person should know of the latest reading before relying on these limits. */
export function describeOutlook(
  reading: Reading | undefined,
  limits: CanonicalLimits,
  nowSeconds: number,
): string | undefined {
  const blind = 'The alert cannot warn you until';

  if (!reading) return `This sensor has sent no readings. ${blind} it does.`;
  if (reading.qartod === FLAG.fail) {
    return `The latest reading failed quality control. ${blind} one passes.`;
  }

  const side = passedSide(reading, limits);

  // Only the server knows whether an old reading still stands, as a lab result does.
  if (isOld(reading.timestamp, reading.intervalSeconds, nowSeconds)) {
    const passed = side ? `, and already ${side} this limit` : '';

    return `The latest reading is old${passed}. An alert can warn you only as readings come in.`;
  }
  return (
    side && `The latest reading is already ${side} this limit, so you will get a notice at once.`
  );
}
