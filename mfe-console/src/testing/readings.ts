import { hoursAgo } from './markers';

export function readingOf(standard_name: string, { hours = 0, profiling = false, ...fields } = {}) {
  return {
    parameter: { standard_name, profiling },
    depthMeters: null,
    timestamp: hoursAgo(hours),
    value: 0,
    qartod: 1,
    ...fields,
  };
}
