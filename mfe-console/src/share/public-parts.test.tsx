import { NotPublicError } from '@tern/shared/platform';
import { fetchPublicParameters, publicChart } from './public-parts';

const wind = { parameterId: 1, label: 'Wind', direction: { parameterId: 2 }, bearings: [{}] };
const chart = { model: { series: [wind] } };
const visible = (...ids) => ids.map((parameter_id) => ({ parameter_id }));

test('a public chart is shared whole', () => {
  expect(publicChart(chart, visible(1, 2))).toEqual(chart);
});

test('a hidden direction loses its arrows', () => {
  expect(publicChart(chart, visible(1)).model.series).toEqual([{ parameterId: 1, label: 'Wind' }]);
});

test.each(['column', 'aside'])(
  'a chart’s %s is left out if it counts a hidden parameter',
  (part) => {
    const whole = { ...chart, [part]: { parameterIds: [1, 3] } };

    expect(publicChart(whole, visible(1, 2, 3))).toEqual(whole);
    expect(publicChart(whole, visible(1, 2))).toEqual(chart);
  },
);

test('a hidden series is refused by name', () => {
  expect(() => publicChart(chart, visible(2))).toThrow('Wind is a hidden parameter.');
});

test('readings from testing are refused', async () => {
  await expect(fetchPublicParameters({ collectionStatus: 'testing' })).rejects.toThrow(
    NotPublicError,
  );
});

test('a platform that a visitor cannot find is refused', async () => {
  globalThis.fetch = jest.fn(async () => ({ ok: true, json: async () => [] }));

  await expect(fetchPublicParameters({ obs_dataset_id: 7 })).rejects.toThrow('is not public');
});
