import fc from 'fast-check';
import { readSelection } from '../../mfe-console/src/compare/selection';
import { readCatalogState } from '../../mfe-console/src/datasets/catalog-state';
import { readListState } from '../../mfe-console/src/list/filters';
import { readDepthRange } from '../../mfe-console/src/parameter/depth-range';
import { describeFilter, readFilter } from '../../mfe-map/src/omics/filter';
import { formatTimeParameter, parseTime } from '../../mfe-map/src/overlays/slider/time-parameter';
import { formatMapState, parseMapState } from '../../mfe-map/src/view/map-state';
import { readSeriesIds } from '../../mfe-workspace/src/graph/series-ids';
import { periodWindow, readPeriod } from '../../shared/src/chart/period/period';
import { readZoom } from '../../shared/src/chart/period/zoom';
import { matchRoute, parseShareToken } from '../../shared/src/domain';
import { formatCoords, parseCoords } from '../../shared/src/scene/camera';
import { awkwardText, TIMES } from './support/awkward';
import { damagedText } from './support/damage';
import { check, fuzzParser } from './support/explore';

const LONGEST_ADDRESS = 8000;
const VIEWER = { nowSeconds: Date.UTC(2024, 6, 4) / 1000, timeZone: 'America/Detroit' };

/** A page opens on any address, so none may be refused. */
function fuzzQuery(name: string, sample: string, read: (query: URLSearchParams) => unknown) {
  const names = [...new URLSearchParams(sample).keys()];
  const replaced = fc
    .tuple(
      fc.subarray(names),
      fc.constantFrom(...names),
      fc.oneof(awkwardText, fc.constantFrom(...TIMES)),
    )
    .map(([dropped, key, value]) => {
      const query = new URLSearchParams(sample);

      for (const one of dropped) query.delete(one);
      query.set(key, value);
      return query.toString();
    });

  fuzzParser(
    name,
    1500,
    fc.oneof(damagedText([sample], LONGEST_ADDRESS), replaced),
    (search) => read(new URLSearchParams(search)),
    () => false,
  );
}

fuzzQuery(
  "the map's filters",
  'lake=erie&status=active,recovered&tags=platforms:buoy-tower,org:34,overlay:omics&paths=off&favorites=1&view=3&editing=1',
  (query) => {
    const state = parseMapState(query.toString());
    const written = Object.entries(formatMapState(state)).filter(([, value]) => value !== null);
    const again = parseMapState(new URLSearchParams(written as string[][]).toString());

    check(JSON.stringify(again) === JSON.stringify(state), 'The state does not read back');
  },
);

fuzzQuery(
  "the map's camera and time",
  'coords=-81.5,42.25,8.2&time=2024-07-01T14:00Z&share=abc',
  (query) => {
    const [camera, time] = [parseCoords(query.get('coords')), parseTime(query.get('time'))];

    check(!camera || parseCoords(formatCoords(camera)) !== null, 'The camera does not read back');
    check(
      time === null || parseTime(formatTimeParameter(time)) === time,
      'The time does not read back',
    );
    parseShareToken(query.get('share'));
  },
);

fuzzQuery(
  "the map's omics",
  'omics=microcystis&omics_start=2020-06-01&omics_end=2024-06-30',
  (query) => {
    const filter = readFilter(query, '2024-07-04', true);

    check(filter.startDate <= filter.endDate, 'The range ends before it starts');
    describeFilter(filter);
  },
);

fuzzQuery(
  "a chart's period",
  'period=Custom&startDate=2024-06-01&endDate=2024-06-30&date=2024-06-15&zoomStart=2024-06-02T00:00Z&zoomEnd=2024-06-03T00:00Z',
  (query) => {
    const whole = periodWindow(readPeriod(query, VIEWER).period, VIEWER);

    for (const { start, end } of [whole, readZoom(query).zoom ?? whole]) {
      check(start < end, 'The window ends before it starts');
    }
  },
);

fuzzQuery(
  "the console's and the workspace's choices",
  'search=erie&sort=id-asc&type=buoy&filters=lake:erie&minDepth=1&maxDepth=5&datasetIds=1,2&parameterIds=3,4',
  (query) => [
    readListState(query, null),
    readCatalogState(query),
    readDepthRange(query.get('minDepth'), query.get('maxDepth')),
    readSelection(query.get('datasetIds'), [{ obs_dataset_id: 1, org_platform_id: '45007' }]),
    readSeriesIds(query.get('datasetIds'), query.get('parameterIds'), 10),
  ],
);

fuzzParser(
  'paths',
  1000,
  damagedText(
    ['/data-console/manage/12/data', '/support-tern', '/platforms/45%20007'],
    LONGEST_ADDRESS,
  ),
  (path) => matchRoute(path, 'tern'),
  () => false,
);
