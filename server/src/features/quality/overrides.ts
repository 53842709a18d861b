import type { QartodOverride, QartodOverrides } from '@tern/shared/contract';
import { sql, type ColumnType } from 'kysely';
import type { Db } from '../../infra/database';
import type { BadSpan } from './bad-ranges';
import { forProfiling, rulesFor, type Rules } from './rules';

declare module '../../infra/database/tables' {
  interface Tables {
    qartod_overrides: {
      platform_id: number;
      standard_name: string;
      tests: ColumnType<QartodOverride, string, string>;
    };
  }
}

/** The rules in force for each parameter. */
export async function loadRules(
  db: Db,
  parameterIds: readonly number[],
): Promise<Map<number, Rules>> {
  const { rows } = await sql<{
    parameter_id: number;
    standard_name: string;
    profiling: boolean;
    tests: QartodOverride | null;
    spans: BadSpan[] | null;
  }>`
    select parameter_id, standard_name, profiling, tests, (
      select json_agg(json_build_array(start_time, end_time)) from bad_ranges as bad
      where bad.platform_id = parameters.platform_id
        and (bad.parameter_id is null or bad.parameter_id = parameters.parameter_id)
    ) as spans
    from parameters left join qartod_overrides using (platform_id, standard_name)
    where parameter_id = any(${parameterIds}::integer[])
  `.execute(db);

  return new Map(
    rows.map(({ parameter_id, standard_name, profiling, tests, spans }) => {
      const rules = rulesFor(standard_name, tests ?? {});

      return [
        parameter_id,
        { ...(profiling ? forProfiling(rules) : rules), badSpans: spans ?? [] },
      ];
    }),
  );
}

/** The caller has checked visibility. */
export async function listOverrides(db: Db, platformId: number): Promise<QartodOverrides> {
  const rows = await db
    .selectFrom('qartod_overrides')
    .selectAll()
    .where('platform_id', '=', platformId)
    .execute();

  return Object.fromEntries(rows.map((row) => [row.standard_name, row.tests]));
}

/** An empty override restores the defaults. Stored flags are the caller's to revise. */
export async function saveOverride(
  db: Db,
  key: { platform_id: number; standard_name: string },
  override: QartodOverride,
): Promise<void> {
  const tests = JSON.stringify(override);

  if (Object.keys(override).length === 0) {
    await db
      .deleteFrom('qartod_overrides')
      .where((row) => row.and(key))
      .execute();
    return;
  }

  await db
    .insertInto('qartod_overrides')
    .values({ ...key, tests })
    .onConflict((on) => on.columns(['platform_id', 'standard_name']).doUpdateSet({ tests }))
    .execute();
}
