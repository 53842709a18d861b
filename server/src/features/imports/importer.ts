import { setMaxListeners } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { ImportResult, UndoResult } from '@tern/shared/contract';
import { sql } from 'kysely';
import pLimit from 'p-limit';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import { commitFile } from './commit';
import { withLeadingMapping } from './leading-mapping';
import { beginImport, checkFile, dryRun, type Sending } from './prepare';
import { ReadingThread } from './reading-thread';
import { toReport } from './records';
import { SpareWorkers } from './spare-workers';
import { Spool } from './spool';
import type { ImportRow } from './tables';
import type { Tally } from './tally';
import { undo } from './undo';

const SMALL_BYTES = 2 * 1024 * 1024;
const MAX_FILES_PER_GROUP = 20;
/** A file that ends the process each time must not do so for ever. */
const MAX_RESUMPTIONS = 3;
const INTERRUPTED = 'The server stopped during the import, and could not resume it.';

/** This process's imports: it queues them, and sees each one through to its end or its rollback. */
export class Importer {
  private readonly spool: Spool;
  private readonly workers = new SpareWorkers();
  private readonly stopping = new AbortController();
  /** A logger's small file does not wait behind an archive. */
  private readonly lanes = { small: pLimit(2), large: pLimit(1) };
  private readonly filesByGroup = new Map<number, number>();
  private readonly inHand = new Set<Promise<unknown>>();
  /** The spooled files of imports that this process is working on. */
  private readonly held = new Set<string>();

  constructor(private readonly services: Services) {
    this.spool = new Spool(services.settings);
    setMaxListeners(0, this.stopping.signal);
  }

  async receive(sending: Sending, body: IncomingMessage): Promise<ImportResult> {
    const groupId = sending.platform.organization_id;
    const count = (change: number): number => {
      const files = (this.filesByGroup.get(groupId) ?? 0) + change;

      this.filesByGroup.set(groupId, files);
      return files;
    };

    try {
      if (count(1) > MAX_FILES_PER_GROUP) {
        throw new HttpProblem(
          429,
          `The group has its limit of ${MAX_FILES_PER_GROUP} files in hand. Send this one when they are done.`,
        );
      }

      const { name, bytes, head } = await this.spool.receive(body, sending.query.mappingBytes);
      const lane = this.lanes[bytes <= SMALL_BYTES ? 'small' : 'large'];
      return await this.hold(name, async () => {
        const sent = { ...sending, query: withLeadingMapping(sending.query, head) };

        return lane(() => this.withThread(name, (thread) => this.importFile(sent, name, thread)));
      });
    } finally {
      count(-1);
    }
  }

  undo(row: ImportRow): Promise<UndoResult> {
    if (row.state === 'running') {
      throw new HttpProblem(409, 'The import is still running. Undo it once it is done.');
    }
    return this.hold(row.plan.spooled, () => undo(this.services, row, this.stopping.signal));
  }

  /** Removes the files that no import needs. Call it before any is received. */
  async tidy(): Promise<void> {
    const needed = new Set((await this.unfinished()).map(({ plan }) => plan.spooled));

    for (const name of await this.spool.list())
      if (!needed.has(name)) await this.spool.remove(name);
  }

  /** Resumes the interrupted imports whose files are here, and rolls back those that nobody has. */
  async recover(): Promise<void> {
    for (const row of await this.unfinished()) {
      const { spooled } = row.plan;
      const isHere = (await this.spool.list()).includes(spooled);
      // With a database server, it may be another replica's.
      const isOurs = isHere || this.services.engine === 'embedded' || row.is_stale;

      if (isOurs && !this.held.has(spooled) && !this.stopping.signal.aborted) {
        await this.hold(spooled, () => this.finish(row.import_id, isHere)).catch((err: unknown) =>
          this.services.log.warn({ err }, `The import ${row.import_id} was not completed`),
        );
      }
    }
  }

  /** Stops at the next step. What is unfinished goes on at the next start. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.allSettled(this.inHand);
    await this.workers.close();
  }

  private unfinished(): Promise<(Pick<ImportRow, 'import_id' | 'plan'> & { is_stale: boolean })[]> {
    return this.services.db
      .selectFrom('imports')
      .select(['import_id', 'plan'])
      .select(sql<boolean>`updated_at < now() - interval '15 minutes'`.as('is_stale'))
      .where('state', 'in', ['running', 'undoing'])
      .orderBy('import_id')
      .execute();
  }

  private async hold<Result>(spooled: string, work: () => Promise<Result>): Promise<Result> {
    const working = work();

    this.held.add(spooled);
    this.inHand.add(working);
    try {
      return await working;
    } catch (error) {
      if (!this.stopping.signal.aborted) throw error;
      throw new HttpProblem(
        503,
        'The server is stopping. What it has begun goes on at its next start.',
      );
    } finally {
      if (!this.stopping.signal.aborted) await this.spool.remove(spooled);
      this.held.delete(spooled);
      this.inHand.delete(working);
    }
  }

  private async withThread<Result>(
    spooled: string,
    work: (thread: ReadingThread) => Promise<Result>,
  ): Promise<Result> {
    const { signal } = this.stopping;
    const { maxUnpackedBytes } = this.services.settings;

    signal.throwIfAborted();
    const thread = new ReadingThread(
      this.workers,
      this.spool.pathOf(spooled),
      maxUnpackedBytes,
      signal,
    );
    return work(thread).finally(() => thread.close());
  }

  private async importFile(
    sending: Sending,
    spooled: string,
    thread: ReadingThread,
  ): Promise<ImportResult> {
    const plan = await checkFile(this.services, thread, sending, spooled);
    if (sending.query.dryRun) return dryRun(this.services, thread, sending, plan);

    const row = await beginImport(this.services, sending, plan);
    const tally = await this.commitOrRollBack(row, thread);
    return { import_id: row.import_id, dry_run: false, ...toReport(row.plan, tally) };
  }

  private async commitOrRollBack(row: ImportRow, thread: ReadingThread): Promise<Tally> {
    const { signal } = this.stopping;

    try {
      return await commitFile(this.services, thread, row);
    } catch (error) {
      const failure = error instanceof HttpProblem ? error.detail : 'Storing it failed.';

      if (!signal.aborted) await undo(this.services, row, signal, failure);
      throw error;
    }
  }

  private async finish(importId: number, hasFile: boolean): Promise<void> {
    const { db, log } = this.services;
    const row = await db
      .updateTable('imports')
      .set({ resumptions: sql`resumptions + 1` })
      .where('import_id', '=', importId)
      .where('state', 'in', ['running', 'undoing'])
      .returningAll()
      .executeTakeFirst();
    if (!row) return;

    if (row.state === 'running' && hasFile && row.resumptions <= MAX_RESUMPTIONS) {
      log.info(`Resuming the import of ${row.filename}`);
      await this.withThread(row.plan.spooled, (thread) => this.commitOrRollBack(row, thread));
    } else {
      log.info(`Taking back the import of ${row.filename}`);
      await undo(
        this.services,
        row,
        this.stopping.signal,
        row.state === 'running' ? INTERRUPTED : undefined,
      );
    }
  }
}
