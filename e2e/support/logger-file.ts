import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const RECORDING = fileURLToPath(
  new URL('../../../shared/data/provider-files/SUNP_buoy_wq.dat', import.meta.url),
);
const THERMISTORS = [
  'wtr_surface',
  ...Array.from({ length: 10 }, (_, index) => `wtr_${index + 1}`),
];
const STANDARD_TIME_SECONDS = -5 * 3600;

export interface LoggerRow {
  timestamp: number;
  surfaceCelsius: number;
  /** Of the second thermistor. Each one below it is a degree colder. */
  nextCelsius: number;
}

/** A Campbell TOA5 file on Eastern Standard Time: eleven thermistors, and oxygen at 8.76 mg/L. */
export function loggerFile(name: string, rows: LoggerRow[]) {
  const header = [
    ['TOA5', 'Buoy', 'CR6', '1', 'CR6.Std.11.00', 'CPU:buoy.CR6', '1', 'Water'],
    ['TIMESTAMP', 'RECORD', ...THERMISTORS, 'dosat', 'doobs'],
    ['TS', 'RN', ...THERMISTORS.map(() => 'Deg C'), '%', 'mg/L'],
    ['', '', ...THERMISTORS.map(() => 'Smp'), 'Smp', 'Smp'],
  ];
  const body = rows.map(({ timestamp, surfaceCelsius, nextCelsius }, record) => [
    new Date((timestamp + STANDARD_TIME_SECONDS) * 1000)
      .toISOString()
      .slice(0, 19)
      .replace('T', ' '),
    record,
    surfaceCelsius,
    ...THERMISTORS.slice(1).map((_, index) => nextCelsius - index),
    98,
    8.76,
  ]);
  const lines = [...header, ...body].map((cells) => JSON.stringify(cells).slice(1, -1));

  return { name, mimeType: 'text/plain', buffer: Buffer.from(`${lines.join('\r\n')}\r\n`) };
}

/** Lake Sunapee's recording, if it lies beside the project. Otherwise a file of our own for its last day. */
export function archiveFile() {
  if (existsSync(RECORDING)) return RECORDING;

  const end = Date.parse('2021-05-24T11:50Z') / 1000;
  const rows = Array.from({ length: 144 }, (_, index) => ({
    timestamp: end - (143 - index) * 600,
    surfaceCelsius: 17 + index / 100,
    nextCelsius: 16 + index / 100,
  }));

  return loggerFile('archive.dat', rows);
}
