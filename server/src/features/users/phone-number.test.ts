import fc from 'fast-check';
import { HttpProblem } from '../../infra/errors';
import { readPhoneNumber } from './phone-number';

it.each([
  '2165550123',
  '216-555-0123',
  '216.555.0123',
  ' (216) 555-0123 ',
  '(216)555 0123',
  '1-216-555-0123',
  '1 (216) 555–0123',
  '216\u2011555\u20110123',
  '216\u202f555\u00a00123',
  '+1 216 555 0123',
  '\u202a+1 (216) 555-0123\u202c',
  'tel:+12165550123',
])('reads %j', (text) => expect(readPhoneNumber(text)).toBe('+12165550123'));

it.each([
  ['(416) 555-0123', '+14165550123'],
  ['+44 (0)20 7946 0123', '+442079460123'],
  ['011 44 20 7946 0123', '+442079460123'],
])('reads %j as %s', (text, number) => expect(readPhoneNumber(text)).toBe(number));

it.each(['', '555-0123', '216-555-012', '216-555-01234', '016-555-0123', '911', 'call 2165550123'])(
  'refuses %j',
  (text) => expect(() => readPhoneNumber(text)).toThrow('10 digits'),
);

it('refuses an extension', () => {
  expect(() => readPhoneNumber('216-555-0123 x12')).toThrow('extension');
});

it('gives E.164 that reads back the same, or a refusal', () => {
  const typed = fc.oneof(fc.string(), fc.stringMatching(/^\+?[\d ().-]{9,15}$/));

  fc.assert(
    fc.property(typed, (text) => {
      try {
        const number = readPhoneNumber(text);
        return /^\+[1-9]\d{6,16}$/.test(number) && readPhoneNumber(number) === number;
      } catch (error) {
        return error instanceof HttpProblem;
      }
    }),
  );
});
