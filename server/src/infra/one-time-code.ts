import { randomInt } from 'node:crypto';

export const CODE_MINUTES = 10;

/** Six digits, for a mail or a text. */
export function makeCode(): string {
  return String(randomInt(1_000_000)).padStart(6, '0');
}
