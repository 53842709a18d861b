import { buildChoices } from './choices';

const METER = { id: 'meter', symbol: 'm', scale: 1, offset: 0 };

test('only visible parameters with a range and one depth are offered, silent ones last', () => {
  const units = {
    units: [METER],
    canonical_unit_id: 'meter',
    preferred_metric_unit_id: 'meter',
  };
  const parameters = [
    { standard_name: 'waves' },
    { standard_name: 'direction' },
    { standard_name: 'waves', profiling: true },
    { standard_name: 'waves', hide_in_ui: true },
    { standard_name: 'waves' },
  ].map((parameter, parameter_id) => ({ ...parameter, parameter_id }));
  const configurations = [
    { standard_name: 'waves', ...units, alerts: { threshold_min: 0, threshold_max: null } },
    { standard_name: 'direction', ...units, alerts: { threshold_min: null, threshold_max: null } },
  ];
  const choices = buildChoices(
    { parameters, configurations, readings: [{ parameter: parameters[4] }] },
    { system: 'metric' },
  );

  expect(choices.map(({ parameter }) => parameter.parameter_id)).toEqual([4, 0]);
});
