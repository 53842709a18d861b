import type { FastifyRequest } from 'fastify';
import type { App } from '../../infra/http';
import type { Services } from '../../infra/services';
import { isLoggedRoute, kindOf, type Route } from './scope';
import { composeSentence, listDetails } from './sentence';
import { fieldsOf, subjectsInBodies, subjectsInPath, type Subjects } from './subjects';

interface Pending {
  subjects: Subjects;
  reply?: unknown;
}

function routeOf({ method, routeOptions: { url = '', config } }: FastifyRequest): Route {
  const { access, isLogged } = config;

  return { method, path: url.replace(/^\/api/, ''), access, isLogged };
}

/** Logs each changing call that succeeds, of every route under /api. */
export function recordChanges(api: App, { db, log }: Services): void {
  const pending = new WeakMap<FastifyRequest, Pending>();

  async function record(request: FastifyRequest, before: Pending): Promise<void> {
    const { method, path } = routeOf(request);
    const { viewer, routeOptions } = request;
    const body = fieldsOf(request.body);
    const { filename } = request.query as { filename?: unknown };
    const subjects = {
      ...(await subjectsInBodies(db, path, body, before.reply)),
      ...before.subjects,
    };
    const summary = routeOptions.schema?.summary ?? `Call ${method} ${path}`;
    const parts = composeSentence(`${method} ${path}`, summary, body, subjects);
    const isNamed = filename === undefined || filename === subjects.item?.text;

    await db
      .insertInto('change_log')
      .values({
        kind: kindOf(path),
        by_operator: viewer.kind === 'operator',
        user_id: viewer.userId,
        subject_user_id: subjects.userId,
        sentence: parts.map(({ text }) => text).join(''),
        parts: JSON.stringify(parts),
        details: listDetails(method, isNamed ? body : { ...body, filename }),
      })
      .execute();
  }

  api.addHook('preHandler', async (request) => {
    const route = routeOf(request);

    // A logger's files are its readings.
    if (!isLoggedRoute(route) || request.viewer.ingestKey) return;
    pending.set(request, { subjects: await subjectsInPath(db, route.path, request.params) });
  });

  api.addHook('preSerialization', (request, _reply, payload, done) => {
    const change = pending.get(request);

    if (change) change.reply = payload;
    done(null, payload);
  });

  // Before the reply goes, so that whoever has seen a change can find it in the log.
  api.addHook('onSend', async (request, reply) => {
    const change = pending.get(request);
    if (!change || reply.statusCode >= 300) return;

    const { dry_run, is_changed } = fieldsOf(change.reply);
    if (dry_run === true || is_changed === false) return;

    pending.delete(request);
    await record(request, change).catch((error: unknown) =>
      log.error({ err: error }, `${request.method} ${routeOf(request).path} was not logged`),
    );
  });
}
