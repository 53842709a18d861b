import { apiUrl } from '@tern/shared/runtime';

const API_PATH = '/api/';

/** The site's own pictures are stored by path, and the API may be on another origin than the page. */
export function mediaUrl(address: string | null): string | null {
  return address?.startsWith(API_PATH) ? apiUrl(address.slice(API_PATH.length)) : address;
}
