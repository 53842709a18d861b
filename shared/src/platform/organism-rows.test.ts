import { organismRows } from './organism-rows';

const reading = (standard_name, value, more = {}) => ({
  parameter: { standard_name },
  value,
  timestamp: 9,
  depthMeters: 1,
  qartod: 1,
  ...more,
});

test('each organism has one row, by share, and samples stay apart', () => {
  const samples = organismRows([
    reading('lyngbya_abundance', 90, { timestamp: 1 }),
    reading('anabaena_abundance', 1),
    reading('anabaena_count', 467),
    reading('cyanobium_abundance', 400, { qartod: 4 }),
    reading('diatoms_abundance', 40),
    reading('diatoms_count', 5, { timestamp: 1 }),
  ]);

  expect(samples.map((rows) => rows.map(({ label, count }) => [label, count?.value]))).toEqual([
    [
      ['Diatoms', undefined],
      ['Anabaena', 467],
      ['Cyanobium', undefined],
    ],
    [
      ['Lyngbya', undefined],
      ['Diatoms', undefined],
    ],
  ]);
});
