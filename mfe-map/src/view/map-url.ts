import { links } from '@tern/shared/domain';

/** The map's address with some parameters changed, or removed by null. The others are kept. */
export function withParameters(search: string, changes: Record<string, string | null>): string {
  const parameters = new URLSearchParams(search);

  for (const [name, value] of Object.entries(changes)) {
    if (value === null) parameters.delete(name);
    else parameters.set(name, value);
  }

  // People read and share this address, and a comma is allowed in a query.
  const query = parameters.toString().replaceAll('%2C', ',');

  return query ? `${links.map()}?${query}` : links.map();
}
