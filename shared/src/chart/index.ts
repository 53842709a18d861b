export { MAX_WORKSPACE_SERIES, useSeriesColor } from './colors';
export type { DepthRange, Forecast, SeriesSource } from './figure/model';
export { ChartDownloadButton } from './image/download-button';
export { saveChartImage } from './image/save-image';
export { renderChartImage, type ShownAside, type ShownChart } from './image/shown-chart';
export {
  exactDates,
  followsClock,
  formatPeriod,
  periodQuery,
  samplingPeriod,
  type Period,
} from './period/period';
export { PeriodPicker } from './period/period-picker';
export { PERIOD_KEYS, useLocalPeriod, usePeriod, type PeriodState } from './period/use-period';
export { TimeSeriesChart } from './time-series-chart';
export { useChartSeries, type SeriesId } from './use-chart-series';
export { WaterColumn } from './water-column/water-column';
