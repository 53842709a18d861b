import { apiUrl } from '@tern/shared/runtime';

const TIMEOUT_MS = 60_000;

/** Files never change, and what is read from them is large, so it is kept only for a while. */
export const FILE_CACHING = { staleTime: Infinity, gcTime: 60_000, structuralSharing: false };

/** With no token, which would stop the browser from caching the reply. */
export async function fetchFile(path: string): Promise<Response> {
  const response = await fetch(apiUrl(path), { signal: AbortSignal.timeout(TIMEOUT_MS) });

  if (!response.ok) throw new Error(`The server answered ${response.status} for ${path}`);
  return response;
}
