import type { FastifySchemaCompiler, FastifySerializerCompiler } from 'fastify';
import { z } from 'zod';
import { HttpProblem } from '../errors';

const MAX_CAUSES = 5;

function isAbsent(input: unknown, path: PropertyKey[]): boolean {
  const value = path.reduce<unknown>(
    (parent, key) => (typeof parent === 'object' && parent ? Reflect.get(parent, key) : undefined),
    input,
  );

  return value === undefined;
}

function describe(issues: z.core.$ZodIssue[], input: unknown, part: string): string {
  const causes = issues.slice(0, MAX_CAUSES).map(({ path, message, code }) => {
    const field = z.core.toDotPath(path) || part;

    return code !== 'custom' && isAbsent(input, path)
      ? `${field}: is required`
      : `${field}: ${message.replace(/^Invalid (input|option): /, '')}`;
  });
  const unlisted = issues.length - causes.length;

  return [...causes, ...(unlisted > 0 ? [`and ${unlisted} more`] : [])].join('; ');
}

/** A bad path or query is a 400. A body that is JSON but says the wrong thing is a 422. */
export const checkRequest: FastifySchemaCompiler<z.ZodType> =
  ({ schema, httpPart = 'body' }) =>
  (input: unknown) => {
    const { data, error } = schema.safeParse(input);
    if (!error) return { value: data };

    const status = httpPart === 'body' ? 422 : 400;
    return { error: new HttpProblem(status, describe(error.issues, input, httpPart)) };
  };

/** Checking a series of two million values is slow, so only tests check replies. */
export function replySerializer(checkReplies: boolean): FastifySerializerCompiler<z.ZodType> {
  return ({ schema }) =>
    (reply) => {
      if (checkReplies) schema.parse(reply);
      return JSON.stringify(reply);
    };
}
