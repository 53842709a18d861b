import { links } from '@tern/shared/domain';

export type ParameterChanges = Record<string, string | null>;

/** The map's address with some parameters changed, or removed by null. The others are kept. */
export function withParameters(search: string, changes: ParameterChanges): string {
  const parameters = new URLSearchParams(search);

  for (const [name, value] of Object.entries(changes)) {
    if (value === null) parameters.delete(name);
    else parameters.set(name, value);
  }

  // People read and share this address, and commas and colons are allowed in a query.
  const query = parameters.toString().replaceAll('%2C', ',').replaceAll('%3A', ':');

  return query ? `${links.map()}?${query}` : links.map();
}
