import { once } from 'node:events';
import { get } from 'node:http';
import { brotliDecompressSync } from 'node:zlib';

/** As a proxy passes a visitor on. The addresses are from the range that RFC 2544 keeps for benchmarks. */
export async function openAsVisitor(url, visitor, agent) {
  const headers = {
    'accept-encoding': 'br',
    'x-forwarded-for': `198.18.${visitor >> 8}.${visitor & 255}`,
  };
  const [response] = await once(get(url, { agent, headers }), 'response');

  if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}`);
  return response;
}

/** The whole reply, still compressed. */
export async function askAsVisitor(url, visitor, agent) {
  const response = await openAsVisitor(url, visitor, agent);
  const { headers } = response;
  const chunks = [];

  if (headers['content-encoding'] !== 'br') throw new Error(`${url} did not come as brotli`);
  await once(
    response.on('data', (chunk) => chunks.push(chunk)),
    'end',
  );
  return { headers, chunks };
}

export function jsonOf({ chunks }) {
  return JSON.parse(brotliDecompressSync(Buffer.concat(chunks)));
}

/** The time of a platform's newest reading, in the reply of obs-latest, the markers or the geojson. */
export function newestTimeIn(json, { obs_dataset_id }) {
  const items = json.features?.map(({ properties }) => properties) ?? json;
  const item = items.find((one) => one.obs_dataset_id === obs_dataset_id);

  return (
    item.last_updated ??
    Math.max(...item.parameters.map(({ observations }) => observations[0].timestamp))
  );
}
