import type { OtherYears } from '@tern/shared/contract';
import { HttpProblem } from '../../../infra/errors';
import type { Viewer } from '../../access';
import { compareYears, earlierRange, toEarlierYear, type EarlierYear } from '../statistics/years';
import { dayOf } from '../reading';
import { measureExtents } from '../store/scan';
import { scanSeries, type Reader, type SeriesRequest } from './load-series';

/** The span of a climate normal. */
const MAX_YEARS = 30;

/** One parameter on the same dates of earlier years. They are read one year at a time. */
export async function loadOtherYears(
  reader: Reader,
  viewer: Viewer,
  request: SeriesRequest & { parameterIds: [number] },
): Promise<OtherYears> {
  const record = { start: earlierRange(request, MAX_YEARS + 1).start, end: request.end };
  const [extent] = await measureExtents(reader.db, request.parameterIds, record);
  const years: EarlierYear[] = [];

  for (let back = 1; back <= MAX_YEARS; back += 1) {
    const range = earlierRange(request, back);
    if (dayOf(range.end) < (extent?.first_day ?? Infinity)) break;

    for await (const series of scanSeries(reader, viewer, { ...request, ...range })) {
      if (series.isBearing) {
        throw new HttpProblem(422, 'parameterId: a direction has no usual range');
      }
      years.push(toEarlierYear(series.readings, request, back));
    }
  }
  return compareYears(years, request);
}
