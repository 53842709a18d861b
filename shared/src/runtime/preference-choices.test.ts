import fc from 'fast-check';
import { applyChange, readChoices } from './preference-choices';

test("a parameter's change touches only the fields that it gives", () => {
  const after = (...changes) =>
    changes.map((parameter) => ({ parameter })).reduce(applyChange, {}).parameters;
  const knots = { name: 'wind_speed', value: 'knots' };

  expect(after(knots, { name: 'wind_speed', pinned: true })).toEqual([{ ...knots, pinned: true }]);
  expect(after(knots, { name: 'ph', pinned: true })).toHaveLength(2);
  expect(after(knots, { name: 'wind_speed', value: null })).toEqual([]);
});

test('whatever is in storage, only valid choices come out', () => {
  const field = fc.oneof(fc.jsonValue(), fc.constantFrom('metric', 'utc'));
  const stored = fc.oneof(
    fc.jsonValue(),
    fc.record({ system: field, zone: field, parameters: field }),
  );

  fc.assert(
    fc.property(stored, (value) => {
      const { system, zone, parameters = [] } = readChoices(value);

      expect([undefined, 'metric']).toContain(system);
      expect([undefined, 'utc']).toContain(zone);
      parameters.forEach((entry) => expect(entry).toHaveProperty('name'));
    }),
  );
});
