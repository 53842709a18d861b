import type { FastifyRequest } from 'fastify';

/** The first of these encodings that the caller takes. A weight of 0 is a refusal. */
export function acceptedEncoding<Name extends string>(
  { headers }: Pick<FastifyRequest, 'headers'>,
  names: readonly Name[],
): Name | undefined {
  const offers = (headers['accept-encoding'] ?? '').split(',').flatMap((offer) => {
    const [name = '', weight = ''] = offer.toLowerCase().split(';');

    return /q=0(\.0*)?\s*$/.test(weight) ? [] : name.trim();
  });

  return names.find((name) => offers.includes(name));
}
