import { contains, overlaps } from '@tern/shared/scene';
import fc from 'fast-check';
import { placeLabels } from './place-labels';

const FRAME = { x: 200, y: 150, width: 400, height: 300 };

const upTo = (max, min = 0) => fc.noBias(fc.integer({ min, max }));
const spot = fc.record({ x: upTo(400), y: upTo(300), radians: fc.constantFrom(0, -0.4, -1.3) });
const label = fc.record({
  width: upTo(120, 20),
  height: upTo(18, 16),
  spots: fc.array(spot, { maxLength: 4 }),
});
const marker = fc.record({ x: upTo(400), y: upTo(300), width: upTo(90, 22), height: upTo(32, 22) });

test('names stay in the frame, and clear of markers and of each other', () => {
  fc.assert(
    fc.property(
      fc.array(label, { maxLength: 30, size: 'max' }),
      fc.array(marker),
      (labels, markers) => {
        const placed = placeLabels(labels, markers, FRAME);
        const misplaced = placed.filter(({ boxes }, index) => {
          const others = [
            ...markers,
            ...placed.slice(0, index).flatMap((earlier) => earlier.boxes),
          ];

          return boxes.some(
            (box) => !contains(FRAME, box) || others.some((other) => overlaps(box, other)),
          );
        });

        expect(misplaced).toEqual([]);
      },
    ),
  );
});

test('a name moves aside for a marker, and the less important of two gives way', () => {
  const spots = [100, 250].map((x) => ({ x, y: 100, radians: 0 }));
  const towns = ['Chicago', 'Gary'].map((text) => ({ text, width: 50, height: 16, spots }));

  expect(placeLabels(towns, [{ x: 100, y: 100, width: 60, height: 26 }], FRAME)).toMatchObject([
    { text: 'Chicago', spot: { x: 250 } },
  ]);
});

test('a name leaves a path for a free spot, and stays on it where it has none', () => {
  const spots = [100, 250].map((x) => ({ x, y: 100, radians: 0 }));
  const lakes = [{ width: 50, height: 16, spots }];
  const [path, pill] = spots.map(({ x, y }) => ({ x, y, width: 60, height: 60 }));
  const soft = { ...path, isSoft: true };

  expect(placeLabels(lakes, [soft], FRAME)).toMatchObject([{ spot: { x: 250 } }]);
  expect(placeLabels(lakes, [soft, pill], FRAME)).toMatchObject([{ spot: { x: 100 } }]);
});
