import { parameterConfiguration } from '@tern/shared/contract';
import { defaultUnitPreferences, displayUnit, HEADLINES } from '@tern/shared/domain';
import { findParameterKind, PARAMETER_CONFIGURATIONS, PARAMETER_GROUPS } from '.';

test('every entry fits the contract, and can be shown in both systems', () => {
  for (const configuration of PARAMETER_CONFIGURATIONS) {
    expect(parameterConfiguration.parse(configuration)).toEqual(configuration);

    for (const language of ['en-US', 'fr-CA']) {
      expect(displayUnit(configuration, defaultUnitPreferences(language)).scale).toBeGreaterThan(0);
    }
  }
});

test('each name is in one group, and has a label of its own', () => {
  const grouped = PARAMETER_GROUPS.flatMap((group) => group.parameter_standard_names);
  const labels = new Set(PARAMETER_CONFIGURATIONS.map(({ display_name }) => display_name.en));

  expect(grouped).toHaveLength(PARAMETER_CONFIGURATIONS.length);
  expect(labels.size).toBe(PARAMETER_CONFIGURATIONS.length);
});

test('every name that is pointed to exists', () => {
  const pointedTo = PARAMETER_CONFIGURATIONS.flatMap((configuration) => [
    configuration.direction_standard_name ?? [],
    configuration.parent_standard_name ?? [],
  ]).flat();

  expect([...pointedTo, ...Object.values(HEADLINES)].filter((n) => !findParameterKind(n))).toEqual(
    [],
  );
});

test('every bearing says whether it is from or toward', () => {
  const bearings = PARAMETER_CONFIGURATIONS.filter((c) => c.canonical_unit_id === 'degree');

  expect(bearings.filter(({ sense }) => !sense)).toEqual([]);
  expect(findParameterKind('wind_from_direction').configuration.sense).toBe('from');
  expect(findParameterKind('sea_water_velocity_to_direction').configuration.sense).toBe('toward');
});

test('suspect spans and alert sliders lie inside what a sensor can read', () => {
  for (const { standard_name, alerts } of PARAMETER_CONFIGURATIONS) {
    const { failSpan = [-Infinity, Infinity], suspectSpan = [] } = findParameterKind(standard_name);
    const ends = [...suspectSpan, alerts.threshold_min ?? [], alerts.threshold_max ?? []].flat();

    expect(ends.filter((end) => end < failSpan[0] || end > failSpan[1])).toEqual([]);
  }
});
