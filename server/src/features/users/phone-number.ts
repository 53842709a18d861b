import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { HttpProblem } from '../../infra/errors';

/** In E.164. Without a country code it is North American. */
export function readPhoneNumber(text: string): string {
  // Contact lists wrap a copied number in invisible direction marks, and use odd spaces.
  const typed = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^tel:/i, '');
  const phone = parsePhoneNumberFromString(typed, { defaultCountry: 'US', extract: false });

  if (phone?.ext) throw new HttpProblem(422, 'A number with an extension cannot receive texts.');
  if (phone?.isValid()) return phone.number;

  throw new HttpProblem(
    422,
    'This is not a phone number. Give all 10 digits, as in (216) 555-0123, or start with + and the country code.',
  );
}
