const QUERY_OR_FRAGMENT = /([\w/])[?#][^\s"'<>]*=[^\s"'<>]*/g;
const TOKEN = /\beyJ[\w-]+\.[\w-]+\.[\w-]*|\bBearer \S+/g;
const MAIL_ADDRESS = /[\w.+-]{1,64}(@|%40)[\w-]+(\.[\w-]+)+/g;

/** Text that may leave for an outside service. Queries hold sign-in codes, searches and positions. */
export function scrub(text: string): string {
  return text
    .replace(QUERY_OR_FRAGMENT, '$1')
    .replace(TOKEN, '[token]')
    .replace(MAIL_ADDRESS, '[address]');
}

/** The page's address, without its query or fragment. */
export function pageUrl(): string {
  return scrub(location.origin + location.pathname);
}
