import { buildRows, sortRows } from './rows';

const CLOCK = { nowSeconds: 1e9, cutoffHours: 24 };
const platforms = ['Alpena', 'Buoy 10', 'buoy 2'].map((platform_name, obs_dataset_id) => ({
  obs_dataset_id,
  platform_name,
}));
const favorites = [
  { obs_dataset_id: 0, nickname: 'Zebra reef', created_at: '2026-02-01T00:00:00.000Z' },
  { obs_dataset_id: 1, nickname: '', created_at: '2025-12-31T23:00:00.000Z' },
  { obs_dataset_id: 2, nickname: null, created_at: '2026-10-01T00:00:00.000Z' },
  { obs_dataset_id: 9, nickname: 'Gone', created_at: '2026-01-01T00:00:00.000Z' },
];

test.each([
  ['name', 'ascending', ['buoy 2', 'Buoy 10', 'Zebra reef']],
  ['saved', 'descending', ['buoy 2', 'Zebra reef', 'Buoy 10']],
])(
  'favourites sort by %s, %s, and an empty nickname gives way to the name',
  (column, direction, names) => {
    const rows = sortRows(buildRows(favorites, platforms, CLOCK), { column, direction });

    expect(rows.map(({ name }) => name)).toEqual(names);
  },
);
