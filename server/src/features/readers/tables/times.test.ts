import { file, read, refusalOf } from '../testing/read';
import type { ReadOptions } from '../types';

const DETROIT = { timeZone: 'America/Detroit' };
const table = (times: string[], heading = 'Time') =>
  file(`${heading};pH`, ...times.map((time) => `${time};7`));

async function timesOf(times: string[], options: ReadOptions = DETROIT, heading?: string) {
  return (await read(table(times, heading), options)).readings.map(({ time }) => time);
}

it.each([
  '2024-06-14 15:05',
  '2024/6/14 15:05:00.250',
  '6/14/2024 3:05 PM',
  '14.06.2024 15:05',
  '14-Jun-24 15:05',
  'Friday, June 14th, 2024 at 3:05 p.m.',
  '202406141505',
  '20240614T190500Z',
  '2024-06-14T14:05-05:00',
  '2024-06-14 14:05 EST',
  '1718391900',
  '1718391900000',
])('reads %s', async (time) => {
  expect(await timesOf([time])).toEqual(['2024-06-14T19:05']);
});

it('reads midnight and noon in every spelling, and keeps a date alone as a date', async () => {
  const times = ['2024-06-14 12:00 AM', '2024-06-14 12:00 PM', '2024-06-14 24:00', '2024-06-16'];

  expect(await timesOf(times, { timeZone: 'UTC' })).toEqual([
    '2024-06-14T00:00',
    '2024-06-14T12:00',
    '2024-06-15T00:00',
    '2024-06-16',
  ]);
  expect(await timesOf(['2024-06-14 23:50', '2024-06-15', '2024-06-15 00:10'])).toContain(
    '2024-06-15T04:00',
  );
});

it('joins a time from its parts', async () => {
  expect(await timesOf(['2024;6;14;15;5'], DETROIT, 'Year;Month;Day;Hour;Minute')).toEqual([
    '2024-06-14T19:05',
  ]);
  expect(await timesOf(['2024-06-14;930;CDT'], {}, 'Date;Time;tz')).toEqual(['2024-06-14T14:30']);
});

it('takes the zone that a heading states over one that is given', async () => {
  const noon = ['2024-06-14 12:00'];

  expect(await timesOf(noon, DETROIT, 'time_utc')).toEqual(['2024-06-14T12:00']);
  expect(await timesOf(noon, DETROIT, 'Date Time, GMT-05:00')).toEqual(['2024-06-14T17:00']);
  expect(await timesOf(noon, {}, 'Local Time (Central Time Zone)')).toEqual(['2024-06-14T17:00']);
});

it('asks for the zone and the order of dates at once', async () => {
  const { needs, columns } = await refusalOf(table(['6/2/2024 12:00']));

  expect(needs.map(({ option }) => option)).toEqual(['timeZone', 'dateOrder']);
  expect(columns[1]).toMatchObject({ name: 'pH', role: 'value' });
  expect((await refusalOf(table(['2024-06-02']), { timeZone: 'Lake/Erie' })).message).toMatch(
    /not known/,
  );
});

it('settles day against month by a date far down the file, the heading or the option', async () => {
  expect((await timesOf([...Array(5000).fill('6/2/2024'), '13/2/2024']))[0]).toBe('2024-02-06');
  expect(await timesOf(['6/2/2024'], {}, 'Date (dd/mm/yyyy)')).toEqual(['2024-02-06']);
  expect(await timesOf(['6/2/2024'], { dateOrder: 'mdy' })).toEqual(['2024-06-02']);
});

it('refuses dates that contradict each other or the option', async () => {
  expect((await refusalOf(table(['13/2/2024', '2/13/2024']))).message).toMatch(/mixed orders/);
  expect((await refusalOf(table(['6/2/2024', '13/2/2024']), { dateOrder: 'mdy' })).message).toMatch(
    /line 3 cannot be month first/,
  );
});

it('rejects times that never were', async () => {
  const { rejected } = await read(
    table(['2026-03-08 01:30', '2026-03-08 02:30', '2026-02-30 01:00', '2026-03-09 25:00']),
    DETROIT,
  );

  expect(rejected.map(({ line }) => line)).toEqual([3, 4, 5]);
  expect(rejected[0]?.reason).toMatch(/skipped 2026-03-08 02:30/);
});

describe('the hour that autumn repeats', () => {
  const night = (...clocks: string[]) => clocks.map((clock) => `2026-11-01 ${clock}`);

  it.each([
    [
      night('00:30', '01:00', '01:30', '01:00', '01:30', '02:00'),
      night('04:30', '05:00', '05:30', '06:00', '06:30', '07:00'),
    ],
    [night('00:00', '01:00', '01:00', '02:00'), night('04:00', '05:00', '06:00', '07:00')],
  ])('is told apart by the order of rows, oldest or newest first', async (local, utc) => {
    const instants = utc.map((time) => time.replace(' ', 'T'));

    expect(await timesOf(local)).toEqual(instants);
    expect(await timesOf(local.toReversed())).toEqual(instants.toReversed());
  });

  it('is told apart for each depth', async () => {
    const rows = ['1', '5', '1', '5'].map((depth) => `2026-11-01 01:30;${depth}`);

    expect(await timesOf(rows, DETROIT, 'Time;Depth (m)')).toEqual(
      ['05', '05', '06', '06'].map((hour) => `2026-11-01T${hour}:30`),
    );
  });

  it.each([
    [night('00:30', '01:30', '02:30')],
    [night('00:30', '01:00', '01:00', '01:30', '01:30')],
  ])('is rejected where the order does not tell', async (local) => {
    const { rejected } = await read(table(local), DETROIT);

    expect(rejected).toHaveLength(local.filter((time) => time.includes(' 01:')).length);
    expect(rejected[0]?.reason).toMatch(/came twice/);
  });
});
