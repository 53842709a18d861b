import {
  FLAG_LABELS,
  depthUnit,
  formatNumber,
  textCell,
  toIsoMoment,
  toIsoTime,
  type Moment,
  type UnitSystem,
} from '@tern/shared/domain';
import { fullLabel, type ChartModel } from '../figure/model';
import { chartFileName } from '../image/shown-chart';
import { inZone } from '../period/days';
import { cellText, columnHeading, toRows, type Row } from './rows';

type Column = [heading: string, write: (row: Row) => string];

/** '2026-11-01T01:30:00-04:00': the clock time that the table shows, and still one instant. */
function zonedIso(moment: Moment, timeZone: string): string {
  const minutes = -inZone(moment.timestamp, timeZone).getTimezoneOffset();
  if (moment.date_only || minutes === 0) return toIsoMoment(moment);

  const offset = toIsoTime(Math.abs(minutes) * 60).slice(11, 16);
  return `${toIsoTime(moment.timestamp + minutes * 60).slice(0, 19)}${minutes < 0 ? '-' : '+'}${offset}`;
}

export function depthColumn(system: UnitSystem): Column {
  const { symbol, meters } = depthUnit(system);

  return [
    `Depth (${symbol})`,
    ({ depthMeters }) => (depthMeters === undefined ? '' : formatNumber(depthMeters / meters)),
  ];
}

/** The file travels alone, so its name says when it is not every reading. */
export function csvName(title: string, model: ChartModel, isThinned: boolean): string {
  return chartFileName(title, model, 'csv', isThinned ? '-thinned' : '');
}

/** The table's rows, in its order, units and digits. */
export function toCsv(
  { series, timeZone }: ChartModel,
  system: UnitSystem,
  isDemo: boolean,
): string {
  const columns: Column[] = [['Time', (row) => zonedIso(row, timeZone)]];

  if (series.some(({ isProfile }) => isProfile)) columns.push(depthColumn(system));
  series.forEach((one, index) => {
    columns.push([
      columnHeading(one),
      ({ points: { [index]: point } }) => (point ? cellText(point, one.unit) : ''),
    ]);
    if (one.companion) return;

    columns.push([
      `${fullLabel(one)} flag`,
      ({ points: { [index]: point } }) => (point ? FLAG_LABELS[point.flag] : ''),
    ]);
  });
  if (isDemo) columns.push(['data_kind', () => 'simulated']);

  const lines = [
    columns.map(([heading]) => textCell(heading)),
    ...toRows(series).map((row) => columns.map(([, write]) => write(row))),
  ];

  // Without the byte order mark, Excel garbles '°' and 'µ'.
  return `\uFEFF${lines.map((cells) => `${cells.join(',')}\r\n`).join('')}`;
}
