import type { Qualifier } from '@tern/shared/domain';
import { isFill } from '../readers';
import { quoted, Refusal } from './refusal';

export interface SentValue {
  value: number;
  qualifier: Qualifier | null;
}

const MISSING_WORDS = /^(|nan|mm|null|n\/?a)$/i;
const NUMBER = /^([<>])?\s*([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)$/i;

function isFillValue(value: number): boolean {
  return Number.isNaN(value) || isFill(value);
}

/** The number as it was sent, before any conversion, or null where it stands for no reading. */
export function readValue(
  sent: number | string | null,
  qualifier: Qualifier | null,
): SentValue | Refusal | null {
  if (sent === null) return null;
  if (typeof sent === 'number') return isFillValue(sent) ? null : { value: sent, qualifier };
  if (MISSING_WORDS.test(sent.trim())) return null;

  const [, sign, digits] = NUMBER.exec(sent.trim()) ?? [];

  if (!digits) return new Refusal(`value ${quoted(sent)} is not a number`);
  if (sign && qualifier && sign !== qualifier) {
    return new Refusal(`value ${quoted(sent)} contradicts qualifier '${qualifier}'`);
  }
  return readValue(Number(digits), sign === '<' || sign === '>' ? sign : qualifier);
}
