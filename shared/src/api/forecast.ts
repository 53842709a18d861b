import type {
  Bathymetry,
  ForecastIndex,
  ForecastPoint,
  ParameterForecast,
} from '@tern/shared/contract';
import { publicQuery, type ApiQuery } from '@tern/shared/runtime';

export function forecastIndexQuery(): ApiQuery<ForecastIndex> {
  return publicQuery('v1/forecast', {}, { live: true });
}

export function forecastPointQuery(latitude: number, longitude: number): ApiQuery<ForecastPoint> {
  return publicQuery('v1/forecast/point', {
    latitude: latitude.toFixed(4),
    longitude: longitude.toFixed(4),
  });
}

export function parameterForecastQuery(parameterId: number): ApiQuery<ParameterForecast> {
  return publicQuery(`v1/parameters/${parameterId}/forecast`);
}

export function bathymetryQuery(): ApiQuery<Bathymetry> {
  return publicQuery('v1/bathymetry');
}
