import type { HttpClient } from '../../../infra/http-client';
import type { Dataset, Slice } from '../../../infra/netcdf/dataset';
import { readDods } from './opendap-data';
import { readDas, readDds } from './opendap-text';

/** Servers refuse bare brackets. */
function constraint({ name, spans }: Slice): string {
  const ranges = spans.map(
    ({ start, count, stride = 1 }) => `%5B${start}:${stride}:${start + (count - 1) * stride}%5D`,
  );

  return name + ranges.join('');
}

/** A file behind a DAP 2 server. Each read is one request. */
export async function openRemote(
  client: HttpClient,
  path: string,
  signal: AbortSignal,
): Promise<Dataset> {
  async function get(ending: string): Promise<Buffer> {
    const reply = await client.get(path + ending, { signal });
    if (reply.kind !== 'content') throw new Error('it is listed, but not there');

    return reply.body;
  }

  const declared = readDds(String(await get('.dds')));
  const attributes = readDas(String(await get('.das')));

  return {
    variables: new Map(
      declared.map(({ name, shape }) => [name, { shape, attributes: attributes.get(name) ?? {} }]),
    ),

    async read(slices) {
      const arrays = readDods(await get(`.dods?${slices.map(constraint).join(',')}`));

      return slices.map(({ name }) => {
        const values = arrays.get(name);
        if (!values) throw new Error(`the reply lacks ${name}`);

        return values;
      });
    },
  };
}
