import { GREAT_LAKES } from '@tern/shared/domain';
import { describeMissing, describeRun } from './describe';
import { planFrame } from './plan';
import { stretchesFrom } from './probe/outlook';

const HOUR = 3600;
const frame = (hour, issuedHour, layers = ['temp', 'wind']) => ({
  time: hour * HOUR,
  issued_at: issuedHour * HOUR,
  layers,
});
const INDEX = {
  lakes: GREAT_LAKES.map((lake) =>
    lake === 'lake-erie'
      ? { lake, is_old: true, frames: [frame(100, 10, ['temp'])] }
      : { lake, is_old: false, frames: [frame(100, 96), frame(102, 96)] },
  ),
};

function words(layer, hour, simulated = false) {
  const shown = { ...planFrame(INDEX, layer, hour * HOUR), simulated };

  return [describeRun(shown, 101 * HOUR), describeMissing(shown)];
}

test('the oldest run that is drawn gives the age', () => {
  expect(words('temp', 100)).toEqual(['Old model run, 3 days ago', '']);
});

test('a lake without that hour or layer is missing, and no other hour stands in', () => {
  expect(words('temp', 102)).toEqual(['Model run 5 h ago', 'No forecast for Lake Erie']);
  expect(words('wind', 100)[1]).toBe('No forecast for Lake Erie');
  expect(words('temp', 104)).toEqual(['', 'No forecast for this hour']);
  expect(describeMissing({ missing: GREAT_LAKES.slice(0, 2) })).toBe(
    'No forecast for Lakes Erie and Huron',
  );
});

test('a simulated field says so', () => {
  expect(words('temp', 102, true)[0]).toBe('Simulated run 5 h ago');
});

test('the small chart breaks at a missing hour or value', () => {
  const times = [0, 2, 4, 8, 10, 12].map((hour) => hour * HOUR);
  const stretches = stretchesFrom(2 * HOUR, times, [9, 1, 0, 3, null, 5]);

  expect(stretches.map((line) => line.map(({ value }) => value))).toEqual([[1, 0], [3], [5]]);
});
