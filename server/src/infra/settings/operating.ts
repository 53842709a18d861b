import { z } from 'zod';
import { wholeNumber } from './fields';

export const longToken = z
  .string()
  .regex(/^[\w.~+/=-]{32,}$/, 'must be at least 32 letters, digits or any of . _ ~ + / = -');

/** Watching a site, and keeping it up. */
export const OPERATING_SETTINGS = {
  metricsToken: longToken.optional(),
  drainSeconds: wholeNumber(0, 300).default(0),
  feedOutageMinutes: wholeNumber().default(60),
  maxBackupAgeHours: wholeNumber().default(48),
  minFreeBytes: wholeNumber(0, Number.MAX_SAFE_INTEGER).default(64 * 1024 * 1024),
};
