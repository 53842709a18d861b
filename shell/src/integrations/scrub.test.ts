import { scrub } from './scrub';

test.each([
  [
    'GET https://a.example/auth/callback?code=1&state=2 failed',
    'GET https://a.example/auth/callback failed',
  ],
  ['at /map#access_token=abc', 'at /map'],
  ['sent Bearer abc.def', 'sent [token]'],
  ['bad eyJhbGc.eyJzdWI.c2ln', 'bad [token]'],
  ['for first.last+lake@mail.example.org.', 'for [address].'],
  ['/users/someone%40example.org', '/users/[address]'],
])('%s leaves as %s', (text, scrubbed) => {
  expect(scrub(text)).toBe(scrubbed);
});

test.each(['/assets/main.1f2e.js:1:200', 'Is it 3 ft? No', '@tern/shared'])(
  '%s is kept',
  (text) => {
    expect(scrub(text)).toBe(text);
  },
);
