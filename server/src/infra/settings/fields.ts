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

/** A `#`, `/` or `?` in a password is the usual reason that a service's URL cannot be read. */
export const ENCODED_PASSWORD = 'with any punctuation in its password percent-encoded';

export const bytes = wholeNumber(1, Number.MAX_SAFE_INTEGER);
export const webUrl = z.url({ protocol: /^https?$/, error: 'must be an http or https URL' });
export const baseUrl = webUrl.transform((url) => url.replace(/\/+$/, ''));
export const siteUrl = baseUrl.refine(
  (url) => /^https?:\/\/[^/?#]+$/i.test(url),
  'must have no path, as a site needs a host name of its own',
);
export const origins = z
  .string()
  .transform((text) => text.split(',').map((url) => url.trim()))
  .pipe(z.array(webUrl.transform((url) => new URL(url).origin)));
