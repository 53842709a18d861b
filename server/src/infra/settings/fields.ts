import { z } from 'zod';

export function wholeNumber(min = 1, max = 2_147_483_647): z.ZodType<number> {
  const error = `must be a whole number from ${min} to ${max}`;

  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number(error).min(min, error).max(max, error));
}

export function oneOf<const T extends readonly string[]>(names: T): z.ZodType<T[number], string> {
  return z.enum(names, `must be one of ${names.join(', ')}`);
}

export const bytes = wholeNumber(1, Number.MAX_SAFE_INTEGER);
export const webUrl = z.url({ protocol: /^https?$/, error: 'must be an http or https URL' });
export const baseUrl = webUrl.transform((url) => url.replace(/\/+$/, ''));
export const origins = z
  .string()
  .transform((text) => text.split(',').map((url) => url.trim()))
  .pipe(z.array(webUrl.transform((url) => new URL(url).origin)));
