import { FLAG } from '@tern/shared/domain';
import { z } from 'zod';

/** Ids are PostgreSQL integers. */
const MAX_ID = 2_147_483_647;

export const id = z.number().int().min(1).max(MAX_ID);
export const idParam = z.coerce.number().int().min(1).max(MAX_ID);

/** A comma list in a query, such as `3,4,9`. */
export const idList = z
  .string()
  .regex(/^\d{1,9}(,\d{1,9})*$/, 'must be ids with commas between them')
  .transform((text) => [...new Set(text.split(',').map(Number))]);

export const epochSeconds = z.number().describe('Seconds since 1970, UTC');
export const isoTime = z.string().describe('ISO 8601, UTC');
export const flag = z.literal(Object.values(FLAG)).describe('QARTOD aggregate flag');
export const qualifier = z.enum(['<', '>']).describe('Below or above the limit of detection');
export const latitude = z.number().min(-90).max(90);
export const longitude = z.number().min(-180).max(180);

export const problem = z.object({
  type: z.string(),
  title: z.string(),
  status: z.number(),
  detail: z.string(),
  msg: z.string().optional().describe("'Signature verification failed' on a refused token"),
});
export type Problem = z.infer<typeof problem>;
