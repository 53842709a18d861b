import { pileUp } from './piles';

const VIEW = [-1e7, 5e6, -9e6, 6e6];
const reports = [-85, -86, -85.01, 20].map((longitude, index) => ({
  ice_report_id: index,
  latitude: 45,
  longitude,
}));
const idsAt = (metersPerPixel: number) =>
  pileUp(reports as never, VIEW, metersPerPixel).map((pile) =>
    pile.reports.map((report) => report.ice_report_id),
  );

test('markers that would overlap become one, led by the newest, and none is out of view', () => {
  expect(idsAt(5)).toEqual([[0], [1], [2]]);
  expect(idsAt(100)).toEqual([[0, 2], [1]]);
  expect(idsAt(2000)).toEqual([[0, 1, 2]]);
});
