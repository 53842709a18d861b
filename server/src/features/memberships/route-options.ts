import { idPath } from '@tern/shared/contract';
import { z } from 'zod';

export const NO_CONTENT = { 204: z.undefined().describe('Done') };

interface Options<Schema> {
  config: { access: 'signed-in' };
  schema: Schema & { tags: string[]; summary: string; params: typeof idPath };
}

/** For a path with an id. Roles are checked in the handler, once the group is locked. */
export function byId<Schema extends object>(summary: string, schema: Schema): Options<Schema> {
  return {
    config: { access: 'signed-in' },
    schema: { tags: ['Groups'], summary, params: idPath, ...schema },
  };
}
