import { platformTypeGroup, textCell, toIsoTime, type Unit } from '@tern/shared/domain';
import type { Platform } from '../platforms';
import { aggregateFlag } from '../quality';
import { numberText, plainValue } from './cells';
import type { UnitChooser } from './choose-unit';
import { SIMULATED } from './labels';
import type { Row } from './rows';
import type { Series } from './series';

export interface Layout {
  platform: Platform;
  series: readonly Series[];
  chooseUnit: UnitChooser;
  isSimulated: boolean;
}

type Column = [heading: string, write: (row: Row) => string | number | null | undefined];

const TIME: Column = [
  'time (UTC)',
  ({ time, isDateOnly }) => toIsoTime(time).slice(0, isDateOnly ? 'YYYY-MM-DD'.length : undefined),
];
const POSITION: Column[] = [
  ['latitude', ({ position }) => position?.latitude],
  ['longitude', ({ position }) => position?.longitude],
];
const DEPTH: Column = ['depth (m)', ({ depthMeters }) => depthMeters];
const DATA_KIND: Column = ['data_kind', () => SIMULATED];

function valueAndFlag({ parameterId, configuration, depthMeters }: Series, unit: Unit): Column[] {
  const name = configuration.standard_name + (depthMeters === null ? '' : ` at ${depthMeters} m`);

  return [
    [
      `${name} (${unit.id})`,
      ({ readings }) => {
        const reading = readings.get(parameterId);

        return reading && numberText(plainValue(reading.value, unit), reading.qualifier);
      },
    ],
    [
      `${name} flag`,
      ({ readings }) => {
        const reading = readings.get(parameterId);

        return reading && aggregateFlag(reading.flags);
      },
    ],
  ];
}

function columnsOf({ platform, series, chooseUnit, isSimulated }: Layout): Column[] {
  const platformId = textCell(platform.org_platform_id);

  return [
    TIME,
    ['platform', () => platformId],
    ...(platformTypeGroup(platform.platform_type) === 'moving' ? POSITION : []),
    ...(series.some(({ profiling }) => profiling) ? [DEPTH] : []),
    ...series.flatMap((one) => valueAndFlag(one, chooseUnit(one.configuration))),
    ...(isSimulated ? [DATA_KIND] : []),
  ];
}

/** The headings wait for the first rows, so that a failure to read any is still a plain error. */
export async function* writeCsv(
  layout: Layout,
  batches: AsyncIterable<Row[]>,
): AsyncGenerator<string> {
  const columns = columnsOf(layout);
  const line = (row: Row): string => `${columns.map(([, write]) => write(row)).join(',')}\r\n`;
  let headings = `${columns.map(([heading]) => heading).join(',')}\r\n`;

  for await (const rows of batches) {
    yield headings + rows.map(line).join('');
    headings = '';
  }
  if (headings) yield headings;
}
