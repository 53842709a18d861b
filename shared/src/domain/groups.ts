export const GROUP_LIMITS = {
  nameLength: 100,
  /** Of the HTML, tags included. */
  descriptionLength: 10_000,
  urlLength: 2000,
  pictures: 10,
  positionLength: 100,
  years: 200,
  purposeLength: 2000,
} as const;

/** Any way of writing a phone number that a person could dial, with an extension if need be. */
export function isDialable(text: string): boolean {
  const shape = /^[\d ().+/\p{Pd}]{7,30}(,? ?(x|ext\.?|extension) ?\d{1,6})?$/iu;

  return shape.test(text) && text.replace(/\D/g, '').length >= 7;
}

/** The address that someone means by `example.org` or `https://example.org`. Null if it is none. */
export function readWebAddress(text: string): string | null {
  const typed = text.trim();
  const address = /^https?:\/\//i.test(typed) ? typed : `https://${typed}`;
  if (!/^https?:\/\/[^\s\p{C}\\/][^\s\p{C}\\]*$/iu.test(address)) return null;

  try {
    const { hostname, username, password } = new URL(address);

    // In `https://noaa.gov@example.org`, the part that is read first is not the site.
    return /[^.]\.[^.]/.test(hostname) && !username && !password ? address : null;
  } catch {
    return null;
  }
}
