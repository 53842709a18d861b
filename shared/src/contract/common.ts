import { FLAG } from '@tern/shared/domain';
import { z } from 'zod';

/** Ids are PostgreSQL integers. */
const MAX_ID = 2_147_483_647;

export const id = z.number().int().min(1).max(MAX_ID);

const NOT_AN_ID = `must be a whole number from 1 to ${MAX_ID}`;
export const idParam = z.coerce
  .number(NOT_AN_ID)
  .int(NOT_AN_ID)
  .min(1, NOT_AN_ID)
  .max(MAX_ID, NOT_AN_ID);
export const idPath = z.object({ id: idParam });

/** A name or a title: one trimmed line that can be stored, and shows as it was typed. */
export function lineOfText(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(maxLength, `must be at most ${maxLength} characters`)
    .refine((text) => /[^\s\p{C}]/u.test(text), { error: 'must not be empty', abort: true })
    .refine(
      // Control characters, line separators, half surrogates, and overrides of the text's direction.
      (text) => !/[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\u202a-\u202e\u2066-\u2069]/u.test(text),
      'must not hold control characters, such as NUL or a line break',
    );
}

/** Text of several lines, which may be empty. */
export function paragraphs(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(maxLength, `must be at most ${maxLength} characters`)
    .refine(
      (text) => !/[\p{Cc}\p{Cs}]/u.test(text.replace(/[\t\r\n]/g, '')),
      'must not hold control characters, such as NUL',
    );
}

/** A comma list in a query, such as `3,4,9`. */
export const idList = z
  .string()
  .regex(/^\d{1,9}(,\d{1,9})*$/, 'must be ids with commas between them')
  .transform((text) => [...new Set(text.split(',').map(Number))]);

export const epochSeconds = z.number().describe('Seconds since 1970, UTC');
export const dateOnlyTimes = z
  .array(epochSeconds)
  .optional()
  .describe('Those of its times that stand for a UTC date alone, as a sample had no time of day');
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
