import type { FastifyRequest } from 'fastify';
import type { Insertable } from 'kysely';
import { inTransaction, type Db, type Tables } from '../../infra/database';
import type { App } from '../../infra/http';
import type { Services } from '../../infra/services';
import { isLoggedRoute, kindOf, type Route } from './scope';
import { composeSentence, listDetails } from './sentence';
import { fieldsOf, subjectsInBodies, subjectsInPath, type Subjects } from './subjects';

interface Pending {
  subjects: Subjects;
  reply?: unknown;
  entryId?: number;
}

type Entry = Omit<Insertable<Tables['change_log']>, 'is_confirmed'>;

function routeOf({ method, routeOptions: { url = '', config } }: FastifyRequest): Route {
  const { access, isLogged } = config;

  return { method, path: url.replace(/^\/api/, ''), access, isLogged };
}

async function composeEntry(db: Db, request: FastifyRequest, change: Pending): Promise<Entry> {
  const { method, path } = routeOf(request);
  const { viewer, routeOptions } = request;
  const body = fieldsOf(request.body);
  const { filename } = request.query as { filename?: unknown };
  const subjects = {
    ...(await subjectsInBodies(db, path, body, change.reply)),
    ...change.subjects,
  };
  const summary = routeOptions.schema?.summary ?? `Call ${method} ${path}`;
  const parts = composeSentence(`${method} ${path}`, summary, body, subjects);
  const isNamed = filename === undefined || filename === subjects.item?.text;

  return {
    kind: kindOf(path),
    by_operator: viewer.kind === 'operator',
    user_id: viewer.userId,
    subject_user_id: subjects.userId,
    sentence: parts.map(({ text }) => text).join(''),
    parts: JSON.stringify(parts),
    details: listDetails(method, isNamed ? body : { ...body, filename }),
  };
}

async function withdraw(db: Db, { entryId }: Pending): Promise<void> {
  if (entryId) await db.deleteFrom('change_log').where('change_id', '=', entryId).execute();
}

/**
 * Logs each changing call that succeeds, of every route under /api. A change may span several
 * transactions and the file store, so its entry is written ahead of it, and settled afterwards.
 * A crash then leaves an unconfirmed entry, and never a change without one.
 */
export function recordChanges(api: App, { db, log }: Services): void {
  const pending = new WeakMap<FastifyRequest, Pending>();

  async function write(
    request: FastifyRequest,
    change: Pending,
    is_confirmed: boolean,
  ): Promise<void> {
    const entry = { ...(await composeEntry(db, request, change)), is_confirmed };

    await inTransaction(db, async (trx) => {
      await withdraw(trx, change);
      const { change_id } = await trx
        .insertInto('change_log')
        .values(entry)
        .returning('change_id')
        .executeTakeFirstOrThrow();

      change.entryId = change_id;
    });
  }

  /** The call goes on regardless: on a full disk it may be the one that makes room. */
  const logFailure = (request: FastifyRequest) => (error: unknown) =>
    log.error({ err: error }, `${request.method} ${routeOf(request).path} was not logged`);

  api.addHook('preHandler', async (request) => {
    const route = routeOf(request);

    // A logger's files are its readings.
    if (!isLoggedRoute(route) || request.viewer.ingestKey) return;
    if ((request.query as { dryRun?: unknown }).dryRun === true) return;

    const change = { subjects: await subjectsInPath(db, route.path, request.params) };

    pending.set(request, change);
    await write(request, change, false).catch(logFailure(request));
  });

  api.addHook('preSerialization', (request, _reply, payload, done) => {
    const change = pending.get(request);

    if (change) change.reply = payload;
    done(null, payload);
  });

  // Before the reply goes, so that whoever has seen a change can find it in the log.
  api.addHook('onSend', async (request, reply) => {
    const change = pending.get(request);
    if (!change) return;

    const { dry_run, is_changed } = fieldsOf(change.reply);
    const hasChanged = reply.statusCode < 300 && dry_run !== true && is_changed !== false;

    pending.delete(request);
    await (hasChanged ? write(request, change, true) : withdraw(db, change)).catch(
      logFailure(request),
    );
  });
}
