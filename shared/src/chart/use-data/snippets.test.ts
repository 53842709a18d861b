import { withQuery } from '@tern/shared/domain';
import { buildSnippets } from './snippets';

const source = (obsDatasetId, parameterId, fields = {}) => ({
  ...{ obsDatasetId, parameterId, label: '"); evil("' },
  ...{ standardName: 'wind_speed', unit: { id: 'knots' }, ...fields },
});
const build = (sources, isDemo = false) =>
  buildSnippets({ sources, range: { startDate: '2026-07-01' }, urlOf: withQuery, isDemo });

test("each platform gets one file in the chart's units, and no label reaches the code", () => {
  const { api, python, r } = build([source(1, 10), source(2, 20), source(1, 11)]);

  expect(decodeURIComponent(api)).toBe(
    'v2/obs?obsDatasetId=1,2&parameterIds=10,20,11&startDate=2026-07-01&includeQartod=true',
  );
  for (const code of [python, r].map(decodeURIComponent)) {
    expect(code).toContain(
      '1/obs.csv?parameterIds=10,11&startDate=2026-07-01&parameterUnits=wind_speed:knots"',
    );
    expect(code).toContain('readings_2');
    expect(code).not.toMatch(/evil|Simulated/);
  }
});

test('a depth range and simulated data show in the lines', () => {
  const { api, python, r } = build(
    [source(1, 10, { depthRange: { minDepth: 0, maxDepth: 5 } })],
    true,
  );

  expect(api).toContain('minDepth=0&maxDepth=5');
  expect(python).toMatch(/^# Simulated[^]*between\(0, 5\)/);
  expect(r).toMatch(/^# Simulated[^]*>= 0 & .* <= 5/);
});
