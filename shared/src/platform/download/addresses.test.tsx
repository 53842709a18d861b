import { contactAddress, excludedParameters, unitParams } from './addresses';

const wind = {
  standard_name: 'wind_speed',
  display_name: { en: 'Wind speed' },
  units: [{ id: 'knots' }, { id: 'miles_per_hour' }],
};

test("the CSV has the person's units, without any that is no longer offered", () => {
  const parameters = [
    { name: 'wind_speed', value: 'miles_per_hour' },
    { name: 'gone', value: 'x' },
  ];

  expect(unitParams({ system: 'imperial', temperature: 'celsius', parameters }, [wind])).toEqual({
    units: 'imperial',
    temperature: 'celsius',
    parameterUnits: 'wind_speed:miles_per_hour',
  });
});

test.each([
  ['mailto:help@example.org', 'mailto:help@example.org?subject=Data%20from%20A%26bcc%3Dx'],
  ['mailto:help@example.org?subject=Hi', 'mailto:help@example.org?subject=Hi'],
  ['https://example.org/contact', 'https://example.org/contact'],
])('%s becomes %s', (url, address) => {
  expect(contactAddress(url, 'A&bcc=x')).toBe(address);
});

test('hidden parameters and other vocabularies are listed as excluded, once each', () => {
  const hidden = { standard_name: 'wind_speed', name_vocabulary: 'cf', hide_in_ui: true };
  const others = [
    { standard_name: 'tilt', name_vocabulary: 'vendor' },
    { standard_name: 'ph', name_vocabulary: 'ioos' },
  ];

  expect(excludedParameters([hidden, hidden, ...others], [wind])).toEqual([
    'Wind speed (hidden from the public)',
    'tilt (no standard name)',
  ]);
});
