import type { SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../../infra/database';
import type { IceReportRow } from './tables';

function standing(db: Db): SelectQueryBuilder<Tables, 'ice_reports', IceReportRow> {
  return db.selectFrom('ice_reports').selectAll().where('removed_at', 'is', null);
}

/** Newest observation first. */
export function listObservedSince(db: Db, since: Date, limit: number): Promise<IceReportRow[]> {
  return standing(db)
    .where('obs_timestamp', '>=', since)
    .orderBy('obs_timestamp', 'desc')
    .orderBy('ice_report_id', 'desc')
    .limit(limit)
    .execute();
}

/** Latest submission first, from that id down. */
export function listSubmitted(db: Db, limit: number, fromId?: number): Promise<IceReportRow[]> {
  const query = standing(db).orderBy('ice_report_id', 'desc').limit(limit);

  return (fromId === undefined ? query : query.where('ice_report_id', '<=', fromId)).execute();
}
