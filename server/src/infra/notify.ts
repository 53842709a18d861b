import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { sql } from 'kysely';
import { NOTIFY_CHANNEL, type Engine } from './database/engine';
import { afterCommit } from './database/handle';
import type { Db } from './database/tables';
import type { Log } from './log';

/** What replicas tell each other. PostgreSQL limits a payload to 8,000 bytes. */
export interface Topics {
  /** A dataset has new or changed readings. `isPublic` is false if only insiders see them. */
  readings: { obsDatasetId: number; isPublic?: boolean };
  /** Platforms, parameters, groups or their visibility changed. */
  platforms: null;
  /** Something public has ceased to be so. A trigger sends it. */
  withdrawals: null;
  /** An announcement began, expired or was edited. */
  announcements: null;
  /** What these users see in the bell has changed. At most 500 fit in a message. */
  notifications: { userIds: number[] };
  /** These users' roles in a group changed, and with them what they may see. */
  roles: { userIds: number[] };
  /** A parameter that has alerts has a new latest reading. A trigger sends it. */
  alertChecks: null;
  /** A remote was released or rolled back. */
  releases: null;
  jobs: { name: string };
}

export interface Notify {
  /** Given a transaction, it is delivered on commit, and not at all on rollback. */
  publish<T extends keyof Topics>(db: Db, topic: T, payload: Topics[T]): Promise<void>;
  /** Returns the way to unsubscribe. */
  subscribe<T extends keyof Topics>(topic: T, listener: (payload: Topics[T]) => void): () => void;
}

interface Message {
  origin: string;
  topic: keyof Topics;
  payload: unknown;
}

/**
 * A process hears its own messages directly, before the commit returns. Waiting for their echo
 * would let a caller write, and then read a cache that has not yet been emptied.
 */
export async function startNotify(engine: Engine, log: Log): Promise<Notify> {
  const origin = randomUUID();
  const emitter = new EventEmitter().setMaxListeners(0);

  function guarded(deliver: () => void): void {
    try {
      deliver();
    } catch (error) {
      log.error({ err: error }, 'A notification could not be handled');
    }
  }

  await engine.listen({
    onMessage: (text) =>
      guarded(() => {
        const message = JSON.parse(text) as Message;
        if (message.origin !== origin) emitter.emit(message.topic, message.payload);
      }),
    onResume() {
      emitter.emit('platforms', null);
      emitter.emit('announcements', null);
      emitter.emit('releases', null);
    },
  });

  return {
    async publish(db, topic, payload) {
      const text = JSON.stringify({ origin, topic, payload } satisfies Message);

      await sql`select pg_notify(${NOTIFY_CHANNEL}, ${text})`.execute(db);
      afterCommit(() => emitter.emit(topic, payload));
    },

    subscribe<T extends keyof Topics>(topic: T, listener: (payload: Topics[T]) => void) {
      const receive = (payload: Topics[T]): void => guarded(() => listener(payload));

      emitter.on(topic, receive);
      return () => void emitter.off(topic, receive);
    },
  };
}
