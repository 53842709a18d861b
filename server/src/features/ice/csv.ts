import type { IceReport } from '@tern/shared/contract';
import { textCell } from '@tern/shared/domain';
import type { Db } from '../../infra/database';
import type { DataKind } from '../../infra/settings';
import { SIMULATED } from '../exports';
import { listSubmitted } from './lists';
import { toIceReport } from './tables';

type Column = [heading: string, write: (report: IceReport) => string | number | boolean];

const BATCH_ROWS = 2000;

const COLUMNS: Column[] = [
  ['report_id', (report) => report.ice_report_id],
  ['time (UTC)', (report) => report.obs_timestamp.replace('.000Z', 'Z')],
  ['latitude', (report) => report.latitude],
  ['longitude', (report) => report.longitude],
  ['near', (report) => textCell(report.near ?? '')],
  ['ice_thickness (m)', (report) => report.ice_thickness],
  ['land_fast', (report) => report.land_fast],
  ['snow_cover', (report) => report.snow_thickness !== null],
  ['snow_thickness (m)', (report) => report.snow_thickness ?? ''],
  ['source', () => 'unchecked volunteer report'],
  ['note', () => 'does not mean that the ice is safe'],
];
const DATA_KIND: Column = ['data_kind', () => SIMULATED];

export async function* writeIceCsv(db: Db, kind: DataKind): AsyncGenerator<string> {
  const columns = kind === 'demo' ? [...COLUMNS, DATA_KIND] : COLUMNS;
  const line = (report: IceReport): string =>
    `${columns.map(([, write]) => write(report)).join(',')}\r\n`;

  let headings = `${columns.map(([heading]) => heading).join(',')}\r\n`;
  let fromId: number | undefined;

  do {
    const rows = await listSubmitted(db, BATCH_ROWS + 1, fromId);

    fromId = rows.splice(BATCH_ROWS)[0]?.ice_report_id;
    yield headings + rows.map((row) => line(toIceReport(row, kind))).join('');
    headings = '';
  } while (fromId !== undefined);
}
