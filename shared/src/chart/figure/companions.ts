import type { OtherYears } from '@tern/shared/contract';
import { FLAG } from '@tern/shared/domain';
import type { SeriesPoint } from '@tern/shared/platform';
import { nameYear } from '../period/period';
import type { ChartModel, ChartSeries, Forecast } from './model';

/** Newest first. Each is dark enough for its label. More lines than these would hide the band. */
const YEAR_COLORS = ['#B4530A', '#1B7F4B', '#8A4FC7', '#C2327A', '#55626B'];

export const MAX_YEAR_LINES = YEAR_COLORS.length;

function toPoint({ timestamp, value }: Forecast['points'][number]): SeriesPoint {
  return { timestamp, value, flag: FLAG.notEvaluated, qualifier: null };
}

/** Sets earlier years and their usual range behind the first series. */
export function withOtherYears(model: ChartModel, { years, usual }: OtherYears): ChartModel {
  const [first, ...rest] = model.series;
  if (!first) return model;

  const { obsDatasetId, parameterId, unit } = first;
  const { start, end } = model.window;
  const earlier = years
    .slice(0, MAX_YEAR_LINES)
    .map(({ years_back, timestamps, values, gaps }, index): ChartSeries => ({
      ...{ obsDatasetId, parameterId, unit, gaps },
      companion: 'earlier',
      label: nameYear(model.window, model.timeZone, years_back),
      color: YEAR_COLORS[index] ?? first.color,
      points: timestamps
        .map((timestamp, at) => toPoint({ timestamp, value: values[at] ?? NaN }))
        .filter(({ timestamp }) => timestamp >= start && timestamp <= end),
    }));

  const isAlone = rest.length === 0 && earlier.length > 0;
  const year = isAlone ? nameYear(model.window, model.timeZone, 0) : undefined;

  return { ...model, series: [{ ...first, usual, year }, ...rest, ...earlier] };
}

/** Continues series past now. The axis grows for it, by half its length at most. */
export function withForecasts(model: ChartModel, forecasts: readonly Forecast[]): ChartModel {
  const { start, end } = model.window;
  const until = end + (end - start) / 2;

  const ahead = forecasts.flatMap(({ parameterId, label, points }): ChartSeries[] => {
    const source = model.series.find((one) => !one.companion && one.parameterId === parameterId);
    const coming = points.filter(({ timestamp }) => timestamp >= end && timestamp <= until);
    if (!source || source.sense || coming.length < 2) return [];

    const { obsDatasetId, unit, color } = source;
    const named = { obsDatasetId, parameterId, unit, color, label };
    return [{ ...named, companion: 'forecast', gaps: [], points: coming.map(toPoint) }];
  });
  const last = Math.max(end, ...ahead.map(({ points }) => points.at(-1)?.timestamp ?? end));

  return { ...model, series: [...model.series, ...ahead], window: { start, end: last } };
}
