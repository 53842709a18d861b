import { toCanonical } from '@tern/shared/domain';
import { z } from 'zod';
import { readUnit } from '../../parameters';

/** As epoch seconds. */
export const instant = z.iso
  .datetime({ offset: true })
  .transform((text) => Date.parse(text) / 1000);

export const optionalText = z
  .string()
  .nullish()
  .transform((text) => text?.trim() || null);

/**
 * Converts from a unit such as `wmoUnit:km_h-1`, `nwsUnit:s` or `F`. A unit that is not known
 * gives no values, and never wrong ones.
 */
export function converter(code: string, canonicalId: string): (value: number) => number | null {
  const unit = readUnit(code.replace(/^\w+:|_\(angle\)$/g, ''), canonicalId);

  return (value) => ('reason' in unit ? null : Number(toCanonical(value, unit).toFixed(3)));
}
