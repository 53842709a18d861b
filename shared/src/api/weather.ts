import type { Weather } from '@tern/shared/contract';
import { publicQuery, type ApiQuery } from '@tern/shared/runtime';

/** The server checks for warnings this often. */
const REFRESH = { refetchInterval: 120_000, refetchOnWindowFocus: true };

export function platformWeatherQuery(platformId: number): ApiQuery<Weather> {
  return { ...publicQuery<Weather>(`v1/platforms/${platformId}/weather`), ...REFRESH };
}

/** The position leaves the browser rounded to about a kilometre. */
export function weatherQuery(at: { latitude: number; longitude: number }): ApiQuery<Weather> {
  const params = { latitude: at.latitude.toFixed(2), longitude: at.longitude.toFixed(2) };

  return { ...publicQuery<Weather>('v1/weather', params), ...REFRESH };
}
