import swagger from '@fastify/swagger';
import { problem } from '@tern/shared/contract';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { version } from '../../../package.json';
import type { App } from '../../infra/http';
import { ROLE_HOLDERS, type RouteAccess } from '../access';

const DESCRIPTION =
  'Observations from the Great Lakes. Values are in canonical units and times are UTC. Public reads need no key, allow any origin and carry ETags. Errors are application/problem+json, and their detail names the cause.';

const PROBLEM_REPLY = {
  description: 'What went wrong',
  content: { 'application/problem+json': { schema: problem } },
};

export const ANYONE = 'Anyone';

function describeAccess(access: RouteAccess): string {
  if (typeof access === 'object') {
    const keys = access.ingestKey ? ", and the platform's ingest keys" : '';

    return `The owning group's ${ROLE_HOLDERS[access.role]}${keys}`;
  }

  return {
    public: ANYONE,
    'signed-in': 'Signed in',
    'site-admin': 'Site admins',
    operator: 'The operator token',
  }[access];
}

/** Describes every route added after this, from its zod schemas and its declared access. */
export async function describeRoutes(api: App): Promise<void> {
  await api.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Tern API', version, description: DESCRIPTION },
      components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
    },

    transform(input) {
      const access = input.route.config?.access ?? 'public';
      const schema = {
        ...input.schema,
        response: { ...(input.schema?.response ?? {}), default: PROBLEM_REPLY },
        security: access === 'public' ? [{}, { bearer: [] }] : [{ bearer: [] }],
        'x-access': describeAccess(access),
      } as typeof input.schema;

      return jsonSchemaTransform({ ...input, schema });
    },
  });
}
