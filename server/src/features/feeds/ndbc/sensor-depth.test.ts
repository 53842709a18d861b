import { readTable, toSeries } from '../../readers';
import { withSteadyDepth } from './sensor-depth';

const file = (...lines: string[]) => `${lines.join('\n')}\n`;

it("keeps a string's depths apart, and a lone sensor's wandering depth together", () => {
  const depthsOf = (rows: string[], known?: number) => {
    const table = readTable(
      file('#YY MM DD hh DEPTH OTMP', ...rows.map((row) => `2025 06 01 ${row} 9`)),
    );

    return toSeries(withSteadyDepth(table, known).table).map((series) => series.depthMeters);
  };

  expect(depthsOf(['12 1.0', '12 1.5', '13 1.0'])).toEqual([1, 1.5]);
  expect(depthsOf(['12 1.1', '13 1.3', '14 1.4', '15 MM'])).toEqual([1.3]);
  expect(depthsOf(['12 1.1', '13 1.3', '14 1.4'], 0.9)).toEqual([0.9]);
  expect(depthsOf(['12 8.0', '13 8.0'], 0.9)).toEqual([8]);
});
