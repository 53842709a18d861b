import type { IceReport } from '@tern/shared/contract';
import { ICE_PARAMETER, type ThicknessUnit } from '@tern/shared/domain';
import type { Generated, Selectable } from 'kysely';
import type { DataKind } from '../../infra/settings';

/** `value` and `snow_value` are meters. */
export interface NewIceReport {
  obs_timestamp: Date;
  latitude: number;
  longitude: number;
  parameter_id: number;
  value: number;
  raw_value: number;
  raw_unit: ThicknessUnit;
  snow_value: number | null;
  snow_raw_value: number | null;
  snow_raw_unit: ThicknessUnit | null;
}

interface IceReportsTable extends NewIceReport {
  ice_report_id: Generated<number>;
  user_id: number | null;
  near: string | null;
  created_at: Generated<Date>;
  removed_at: Date | null;
}

declare module '../../infra/database/tables' {
  interface Tables {
    ice_reports: IceReportsTable;
  }
}

export type IceReportRow = Selectable<IceReportsTable>;

/** All that anyone but its author is shown of a report. */
export function toIceReport(row: IceReportRow, kind: DataKind): IceReport {
  return {
    ice_report_id: row.ice_report_id,
    source: 'volunteer',
    obs_timestamp: row.obs_timestamp.toISOString(),
    latitude: row.latitude,
    longitude: row.longitude,
    near: row.near,
    ice_thickness: row.value,
    land_fast: row.parameter_id === ICE_PARAMETER.landFastIce,
    snow_thickness: row.snow_value,
    simulated: kind === 'demo',
  };
}
