import { gzipSync } from 'node:zlib';
import { file, read, refusalOf } from '../testing/read';
import { workbook } from '../testing/workbook';
import type { ReadOptions } from '../types';

const T = '2025-07-20T09:00Z';
const TORONTO = { timeZone: 'America/Toronto' };
const WATER = 'sea_water_temperature';

/** Lines are parted by ' / ', and @ stands for a time. */
const text = (lines: string) => file(...lines.replaceAll('@', T).split(' / '));

async function outcome(lines: string, options?: ReadOptions) {
  const { readings, report, rejected } = await read(text(lines), options);
  const notes = [...report.notes, ...report.columns.map(({ note, reason }) => note ?? reason)];

  return { readings, rejected, values: readings.map(({ value }) => value), said: notes.join(' ') };
}

describe('decimal marks', () => {
  const late = `time;Turbidity;pH / ${'@;1;7 / '.repeat(3000)}@;2.500;7 / @;1;7.5`;

  it.each<[string, ReadOptions['decimalMark'], number]>([
    ['time;Turbidity;pH / @;2.500;7.5', 'comma', 2.5],
    ['time;Turbidity;pH / @;2,500;7,5', 'point', 2.5],
    ['time,Turbidity / @,2.500', 'comma', 2.5],
  ])('follows the file in %s against %s', async (lines, decimalMark, value) => {
    const { values, said } = await outcome(lines, { decimalMark });

    expect(values[0]).toBe(value);
    expect(said).toMatch(/outranks decimalMark/);
  });

  it('finds the evidence far down the file', async () => {
    expect((await outcome(late, { decimalMark: 'comma' })).values).toContain(2.5);
  });

  it.each<[string, ReadOptions['decimalMark']]>([
    ['time;Turbidity / @;2.500 / @;640', undefined],
    ['time\tTurbidity / @\t2.500', undefined],
    ['time;Turbidity;pH / @;2.500;7,5', 'point'],
    ['time;Turbidity;pH / @;2,500;7.5', 'comma'],
  ])('asks about %s given %s', async (lines, decimalMark) => {
    const { needs } = await refusalOf(text(lines), { decimalMark });

    expect(needs).toMatchObject([{ option: 'decimalMark' }]);
  });
});

describe('a mapping that contradicts the file', () => {
  it.each<[string, string, object, object, object]>([
    [
      'time,Water Temp / UTC,degC / @,9',
      'Water Temp',
      { unit: 'degF' },
      { unit: 'celsius' },
      { unit: 'fahrenheit' },
    ],
    [
      'time,T1 (°C) / @,9',
      'T1 (°C)',
      { standard_name: WATER, unit: 'degF' },
      { unit: 'celsius' },
      { unit: 'fahrenheit' },
    ],
    [
      'time,parameter,value,unit / @,Wind,9,m/s',
      'Wind',
      { unit: 'kt' },
      { unit: 'meters_per_second' },
      { unit: 'knots' },
    ],
    ['time,Depth (m),pH / @,10,7', 'Depth (m)', { unit: 'ft' }, { depth: 10 }, { depth: 3.048 }],
    ['time,pH 4 m / @,7', 'pH 4 m', { depth: 2 }, { depth: 4 }, { depth: 2 }],
    ['Depth: 4 m / time,pH / @,7', 'pH', { depth: 2 }, { depth: 4 }, { depth: 2 }],
    ['time,Depth (m),pH / @,4,7', 'pH', { depth: 2 }, { depth: 4 }, { depth: 2 }],
    [
      '#YY MM DD hh mm DEPTH OTMP / 2025 07 20 09 00 4.0 9.5',
      'OTMP',
      { depth: 2 },
      { depth: 4 },
      { depth: 2 },
    ],
  ])('gives way in %s, unless it overrules', async (lines, name, given, stated, overruled) => {
    const plain = await outcome(lines, { mapping: { [name]: given } });
    const forced = await outcome(lines, { mapping: { [name]: { ...given, overrule: true } } });

    expect(plain).toMatchObject({ readings: [stated], said: expect.stringMatching(/is not used/) });
    expect(forced).toMatchObject({
      readings: [overruled],
      said: expect.stringMatching(/overruled/),
    });
  });

  it.each([
    ['Probe C', 'degF'],
    ['Probe (m/s)', 'degF'],
  ])('leaves out %s mapped to %s', async (name, unit) => {
    const mapping = { [name]: { standard_name: WATER, unit } };
    const { columns } = await refusalOf(text(`time,${name} / @,9`), { mapping });

    expect(columns[1]).toMatchObject({ needs: 'unit' });
  });

  it('still gives the depth of a row that has none', async () => {
    const { readings } = await outcome('time,Depth (m),pH / @,,7', {
      mapping: { pH: { depth: 2 } },
    });

    expect(readings).toMatchObject([{ depth: 2 }]);
  });
});

describe('times', () => {
  it.each([
    ['Time (CDT),pH / 2025-07-20 09:00,7', '14:00', /says CDT/],
    ['Time (PST),pH / 2025-07-20 09:00,7', '17:00', /says PST/],
    ['All times are GMT / Time,pH / 2025-07-20 09:00,7', '09:00', /says GMT/],
    ['# Time zone: America/Chicago / Time,pH / 2025-07-20 09:00,7', '14:00', /Chicago/],
    ['Time LST,pH / 2025-07-20 09:00,7', '14:00', /standard time all year/],
    ['Times are local standard time / Time,pH / 2025-07-20 09:00,7', '14:00', /standard time/],
    ['Time (LST/LDT),pH / 2025-07-20 09:00,7', '13:00', /Toronto\./],
    ['Zone: Central / Time,pH / 2025-07-20 09:00,7', '13:00', /Toronto\./],
    ['Times are UTC / Local time,pH / 2025-07-20 09:00,7', '13:00', /which names UTC/],
    ['Central Basin buoy / Time,pH / 2025-07-20 09:00,7', '13:00', /Toronto\./],
    [
      'Export date 2025-08-01 10:00 UTC / Time,pH / 2025-07-20 09:00,7',
      '13:00',
      /line 1, which names UTC/,
    ],
    ['Dates are dd/mm/yyyy / Time,pH / 02/07/2025 09:00,7', '13:00', /outranks dateOrder/],
  ])('reads the zone and order of %s', async (lines, clock, note) => {
    const { readings, said } = await outcome(lines, { ...TORONTO, dateOrder: 'mdy' });

    expect(readings[0]?.time).toMatch(new RegExp(`^2025-07-..T${clock}`));
    expect(said).toMatch(note);
  });

  it('lets a mapping overrule the zone, and never takes local time for UTC', async () => {
    const mapping = { 'Time (EST)': { overrule: true } };
    const { readings } = await outcome('Time (EST),pH / 2025-07-20 09:00,7', {
      ...TORONTO,
      mapping,
    });
    const { needs } = await refusalOf(text('Time (LST),pH / 2025-07-20 09:00,7'), {
      timeZone: 'UTC',
    });

    expect(readings).toMatchObject([{ time: '2025-07-20T13:00' }]);
    expect(needs).toMatchObject([{ option: 'timeZone' }]);
  });

  it.each([
    ['Date,Time,AM/PM,pH / 2025-07-20,4:30,PM,7', '16:30'],
    ['Time,,pH / 2025-07-20 12:30,a.m.,7', '00:30'],
    ['Date,Hour,Minute,Half,pH / 2025-07-20,12,30,pm,7', '12:30'],
    ['Date,Time,Time of day,pH / 2025-07-20,16:30,PM,7', '16:30'],
    ['Time (UTC),Local time,AM/PM,pH / 2025-07-20 01:30,9:30,PM,7', '01:30'],
  ])('reads AM and PM in %s', async (lines, clock) => {
    expect((await outcome(lines, { timeZone: 'UTC' })).readings).toMatchObject([
      { time: `2025-07-20T${clock}` },
    ]);
  });

  const day = (clocks: string[]) =>
    ['Date,Time,pH', ...clocks.map((clock) => `2025-07-20,${clock},7`)].join(' / ');

  it.each(['11:00 12:00 1:00', '12:40 12:50 12:50 1:00', '2:00 12:00 10:00'])(
    'refuses a twelve-hour clock with no AM or PM: %s',
    async (clocks) => {
      await expect(outcome(day(clocks.split(' ')), TORONTO)).rejects.toThrow(/no AM or PM/);
    },
  );

  it.each(['11:00 12:00 13:00', '1:00 12:00 1:00', '14:00 11:00 12:00 1:00', '11:00 12:00 9:00'])(
    'reads a 24-hour clock in any order: %s',
    async (clocks) => {
      const { values } = await outcome(day(clocks.split(' ')), TORONTO);

      expect(values).toHaveLength(clocks.split(' ').length);
    },
  );

  it('rejects a time whose half of the day is missing or impossible', async () => {
    const lines =
      'Time,AM/PM,pH / 2025-07-20 4:30,PM,7 / 2025-07-20 5:30,,7 / 2025-07-20 16:30,AM,7';

    expect((await outcome(lines, TORONTO)).rejected).toMatchObject([{ line: 3 }, { line: 4 }]);
  });
});

describe('limits of detection', () => {
  it.each<[string, (string | number)[], number]>([
    ['time,parameter,remark_cd,value,unit / @,TP,<,2,ug/L / @,TP,E,3,ug/L', ['<2', 3], 0],
    ['time,TP (ug/L),TP Flag,pH / @,2,less than,7', ['<2', 7], 0],
    ['time,pH,,Notes / @,9,>,<5 boats', ['>9'], 0],
    ['time,TP (ug/L),Comment / @,2,<2', ['<2'], 0],
    ['time,pH,Zinc,Zinc qualifier / @,7,2,<', [7], 0],
    ['time,TP (ug/L),TP remark,pH / @,2,ND,7', [7], 1],
    ['time,TP (ug/L),Remark,pH / @,2,<,7 / @,3,,8', [3, 8], 2],
  ])('reads the remarks in %s', async (lines, values, rejected) => {
    expect(await outcome(lines)).toMatchObject({ values, rejected: { length: rejected } });
  });

  it('sees a sign far down the file', async () => {
    const { values } = await outcome(`time,Remark,pH / ${'@,,7 / '.repeat(500)}@,<,4`);

    expect(values.at(-1)).toBe('<4');
  });

  it("reads the sign in a workbook's number format", async () => {
    const book = workbook({
      Data: [
        ['time', 'TP (ug/L)'],
        [T, [1.125, 'below']],
        [T, [0.4, 'belowOne']],
        [T, [3, 'belowOne']],
      ],
    });
    const { readings } = await read(book, { decimalMark: 'comma' });

    expect(readings.map(({ value }) => value)).toEqual(['<1.125', '<1', 3]);
  });
});

describe('depths outside the names', () => {
  it.each<[string, number[]]>([
    [',2 m,10 ft / time,pH,pH / @,7,8', [2, 3.048]],
    ['time,pH,pH / ,2 m,6 m / @,7,8', [2, 6]],
    ['Depth (m),2,6 / time,pH,pH / @,7,8', [2, 6]],
    ['time,pH,pH / Depth (m),2,6 / @,7,8', [2, 6]],
    ['Sensor depth = 6 m / time,pH,Turbidity / @,7,8', [6, 6]],
    ['Depth,6,m / time,pH,Turbidity / @,7,8', [6, 6]],
    ['Water depth: 20 m / time,pH / @,7', [0]],
    ['Station depth,20 m / time,pH / @,7', [0]],
    ['Depth: 20 m / time,Depth (m),pH / @,3,7', [3]],
  ])('reads %s', async (lines, depths) => {
    expect((await outcome(lines)).readings.map(({ depth }) => depth)).toEqual(depths);
  });

  it.each([
    'Depth: 6 / time,pH,Wind (kt) / @,7,8',
    'Moored at 6 m / time,pH,Wind (kt) / @,7,8',
    'Depth: 6 m / Depth: 9 m / time,pH,Wind (kt) / @,7,8',
    ',6 m, / time,Turbidity,pH / @,7,8',
  ])('asks for the depth in %s', async (lines) => {
    const { report } = await read(text(lines));

    expect(report.columns.find(({ name }) => name === 'pH')).toMatchObject({ needs: 'depth' });
  });
});

it.each([
  'time,pH,Note / @,7,"calm / @,8,windy"',
  'Note,time,pH / "calm,@,7 / ok,@,8 / 2",@,9',
  'year,month,day,pH,Note / 2025,7,20,7,"calm / 2025,7,21,8,swell 6"',
])('refuses the stray quotes in %s', async (lines) => {
  expect((await refusalOf(text(lines))).message).toMatch(/hides the row in line 3/);
});

it('reads a note of several lines', async () => {
  expect((await outcome('time,pH,Note / @,7,"calm / then rain, hail, 3 gulls"')).values).toEqual([
    7,
  ]);
});

it('refuses a gzip bomb of sound rows before it reads one', async () => {
  const member = gzipSync(`${T},7\n`.repeat(100_000));
  const padding = Buffer.alloc(1_000_000, gzipSync(''));
  // The broken row would be refused first if rows were read.
  const start = gzipSync(text('time,pH / @,7 / time,Turbidity'));
  const bomb = Buffer.concat([start, ...Array(10).fill(member), padding]);

  expect((await refusalOf(bomb)).message).toMatch(/200 times/);
});

it("reads HOBO's and Campbell's own spellings", async () => {
  const hobo = 'time,"Temp, °C (LGR S/N: 77, SEN S/N: 77)","Water Temp, °C (LGR S/N: 77)" / @,30,9';
  const toa5 = 'TOA5,Pier / TIMESTAMP,AirTC,WS_ms_Max / TS,Deg C,m/s / ,Smp,Max / @,7999,12';

  expect((await outcome(hobo)).readings).toMatchObject([{ name: WATER, value: 9 }]);
  expect((await outcome(toa5)).readings).toMatchObject([{ name: 'wind_speed_of_gust', value: 12 }]);
});
