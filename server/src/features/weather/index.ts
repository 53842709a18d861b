export { describeSky, emptyHour, toForecast } from './forecast';
export { weatherFeature } from './routes';
export { gap, type WeatherSource } from './source';
export { bySeverity } from './warnings';
export { surroundingsOf } from './surroundings';
export { probeNws } from './nws/probe';
