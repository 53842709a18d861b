import { metersPerPixelAt, overlaps } from '@tern/shared/basemap';
import { PLATFORM_EVENTS } from '@tern/shared/domain';
import {
  CLUSTER_RADIUS_PX,
  clusterPins,
  membersOf,
  partsOnZoom,
  pillSize,
} from '@tern/shared/scene';
import fc from 'fast-check';
import { pin, water } from '../testing/pins';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const spread = (from, to) =>
  fc.noBias(fc.integer({ min: from * 1000, max: to * 1000 })).map((n) => n / 1000);

const fleets = fc
  .array(
    fc.record({
      longitude: spread(-88, -85),
      latitude: spread(42, 44),
      platform_event: fc.constantFrom(...PLATFORM_EVENTS),
      platform_type: fc.constantFrom('moored_buoy', 'sampling_location'),
      marker_icon: fc.constantFrom(undefined, 'icon.webp'),
      readings: fc.oneof(
        fc.constant({}),
        fc
          .tuple(
            between(250, 320),
            fc.record({ flag: fc.constantFrom(1, 3), ageHours: fc.constantFrom(0, 5) }),
          )
          .map(([kelvin, traits]) => water(kelvin, traits)),
      ),
    }),
    { maxLength: 120, size: 'max' },
  )
  .map((rows) => rows.map((fields, index) => pin(index + 1, fields)));

const zooms = spread(4, 11);
const ids = (pins) => pins.map(({ platform }) => platform.obs_dataset_id);

test('markers never overlap or come within the radius, at their zoom or any closer', () => {
  fc.assert(
    fc.property(fleets, zooms, between(0, 0.25), fc.nat(20), (pins, zoom, closer, selectedId) => {
      const scale = metersPerPixelAt(zoom + closer);
      const boxes = clusterPins(pins, zoom, selectedId).map(({ lead, others, isSelected }) => ({
        x: lead.x / scale,
        y: lead.y / scale,
        ...pillSize(lead, others.length, isSelected),
      }));
      const clash = (a, b) =>
        overlaps(a, b) || Math.hypot(a.x - b.x, a.y - b.y) < CLUSTER_RADIUS_PX;

      expect(boxes.filter((a, index) => boxes.slice(0, index).some((b) => clash(a, b)))).toEqual(
        [],
      );
    }),
    { numRuns: 50 },
  );
});

test('every platform is in one cluster, which shows the first status by priority', () => {
  const priority = ['active', 'decommissioned', 'unavailable', 'inactive', 'recovered', 'sampling'];

  fc.assert(
    fc.property(fleets, zooms, (pins, zoom) => {
      const clusters = clusterPins(pins, zoom);

      expect(ids(clusters.flatMap(membersOf)).sort((a, b) => a - b)).toEqual(ids(pins));
      expect(clusters.map(({ lead }) => lead.status)).toEqual(
        clusters.map((cluster) =>
          priority.find((one) => membersOf(cluster).some(({ status }) => status === one)),
        ),
      );
    }),
    { numRuns: 30 },
  );
});

test('a fresh, confirmed reading leads, whatever the order of the reply', () => {
  const pins = [
    pin(1),
    pin(2, { readings: water(290, { ageHours: 5 }) }),
    pin(3, { readings: water(290, { flag: 3 }) }),
    pin(4, { readings: water(290) }),
    pin(5, { readings: water(280) }),
  ];

  expect(ids(membersOf(clusterPins(pins, 6)[0]))).toEqual([4, 5, 2, 3, 1]);
  expect(clusterPins(pins.toReversed(), 6)).toEqual(clusterPins(pins, 6));
});

test('the selected platform always has the marker', () => {
  const [cluster] = clusterPins([pin(1), pin(2, { platform_event: 'recovered' })], 6, 2);

  expect(cluster).toMatchObject({ isSelected: true, lead: { status: 'recovered' } });
});

test('platforms on one pier are listed, as no zoom would part them', () => {
  const withNeighbourAt = (longitude) => clusterPins([pin(1), pin(2, { longitude })], 6)[0];

  expect(partsOnZoom(withNeighbourAt(-87.05), 6)).toBe(true);
  expect(partsOnZoom(withNeighbourAt(-87.0005), 6)).toBe(false);
});
