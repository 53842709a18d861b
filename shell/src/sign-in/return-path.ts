/** Where `?next=` leads after signing in: a page of this site, or else the home page. */
export function returnPath(next: string | null): string {
  try {
    const { origin, pathname, search, hash } = new URL(next ?? '/', location.origin);
    const isHere = origin === location.origin && !/^\/(\/|login\b)/i.test(pathname);

    return isHere ? pathname + search + hash : '/';
  } catch {
    return '/';
  }
}
