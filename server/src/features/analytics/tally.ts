import { dayAt } from '@tern/shared/domain';
import { sql } from 'kysely';
import type { Db } from '../../infra/database';
import { VISITOR, visibleTo } from '../access';

interface Entry {
  obs_dataset_id: number;
  kind: 'views' | 'downloads';
  day: string;
  count: number;
}

/** Counts in memory, so that no request waits for a write. It is told nothing about who asked. */
export class Tally {
  private readonly entries = new Map<string, Entry>();
  private saving: Promise<unknown> = Promise.resolve();

  constructor(private readonly db: Db) {}

  count(kind: Entry['kind'], obsDatasetId: number, nowSeconds: number): void {
    this.add({ obs_dataset_id: obsDatasetId, kind, day: dayAt(nowSeconds, 'UTC'), count: 1 });
  }

  /** Resolves once all that was counted so far is stored. After a failure it is kept for the next. */
  save(): Promise<void> {
    const saved = this.saving.then(() => this.write());

    this.saving = saved.catch(() => undefined);
    return saved;
  }

  private add(entry: Entry): void {
    const key = `${entry.obs_dataset_id} ${entry.kind} ${entry.day}`;

    this.entries.set(key, { ...entry, count: entry.count + (this.entries.get(key)?.count ?? 0) });
  }

  /** Ids that name no public platform are dropped here. The order spares replicas a deadlock. */
  private async write(): Promise<void> {
    const entries = [...this.entries.values()];
    if (entries.length === 0) return;

    this.entries.clear();
    try {
      await sql`
        insert into usage_counts (obs_dataset_id, kind, day, count)
        select obs_dataset_id, kind, day, count
        from json_populate_recordset(null::usage_counts, ${JSON.stringify(entries)}::json)
        join platforms using (obs_dataset_id)
        where ${visibleTo(VISITOR, { owner: 'platforms.organization_id' })}
        order by 1, 2, 3
        on conflict (obs_dataset_id, kind, day) do update
        set count = usage_counts.count + excluded.count
      `.execute(this.db);
    } catch (error) {
      for (const entry of entries) this.add(entry);
      throw error;
    }
  }
}
