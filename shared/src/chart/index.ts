export { MAX_WORKSPACE_SERIES, useSeriesColor } from './colors';
export type { SeriesSource } from './figure/model';
export { formatPeriod, periodQuery, samplingPeriod, type Period } from './period/period';
export { PeriodPicker } from './period/period-picker';
export { PERIOD_KEYS, usePeriod, type PeriodState } from './period/use-period';
export { TimeSeriesChart } from './time-series-chart';
export { useChartSeries, type SeriesId } from './use-chart-series';
