import { parseShareToken } from '@tern/shared/domain';
import { sessionStatus } from '@tern/shared/runtime';
import fc from 'fast-check';
import { wrapLines } from './picture-text';
import { withShareToken } from './share-link';
import { isOfferOpen, offerSignUp } from './sign-up-offer';

test.each([
  ['/map', 'a1', '/map?share=a1'],
  ['/map?coords=1,2,3&share=old', 'a1', '/map?coords=1,2,3&share=a1'],
  ['/map?share=a&tags=a:b&%73hare=b&share', null, '/map?tags=a:b'],
  ['/map?share=//a.example', null, '/map'],
])('%s with the token %s', (address, token, expected) => {
  expect(withShareToken(address, token)).toBe(expected);
});

test('a token is an id or nothing', () => {
  const id = '0123456789abcdef01234567';

  expect(parseShareToken(id)).toBe(id);
  fc.assert(
    fc.property(fc.string({ minLength: 1 }), (text) =>
      [id + text, text + id].every((token) => parseShareToken(token) === undefined),
    ),
  );
});

test.each([
  ['North Buoy', ['North Buoy']],
  ['Grand Haven Pier', ['Grand', 'Haven Pier']],
  ['Kelleys Island North Buoy', ['Kelleys', 'Island No…']],
  ['Michilimackinac', ['Michilimac', 'kinac']],
  [' ', []],
])('“%s” in two lines of ten', (text, lines) => {
  expect(wrapLines(text, (line) => line.length <= 10, 2)).toEqual(lines);
});

test('the offer to sign up comes once, and only to someone signed out', () => {
  const offers = ['signed-in', 'checking', 'signed-out', 'signed-out'].map((status) => {
    sessionStatus.set(status);
    isOfferOpen.set(false);
    offerSignUp();
    return isOfferOpen.get();
  });

  expect(offers).toEqual([false, false, true, false]);
});
