import type { Weather, WeatherGap } from '@tern/shared/contract';

export interface Position {
  latitude: number;
  longitude: number;
}

export type Outlook = Pick<Weather, 'forecast' | 'warnings'>;

/** Never throws for want of data: it says what is missing. `now` is epoch seconds. */
export type WeatherSource = (position: Position, now: number) => Outlook | Promise<Outlook>;

const MESSAGES: Record<keyof Outlook, Record<WeatherGap['reason'], string>> = {
  forecast: {
    outage: "The National Weather Service's forecast cannot be fetched just now.",
    not_covered: 'No forecast is available here for this place.',
    feed_off: 'This site does not fetch weather forecasts.',
  },
  warnings: {
    outage: 'Warnings cannot be checked just now, and some may be in force. See weather.gov.',
    not_covered:
      'Warnings cannot be checked for this place, and some may be in force. For Canada, see weather.gc.ca.',
    feed_off:
      'This site does not check for warnings, and some may be in force. See weather.gov or weather.gc.ca.',
  },
};

export function gap(part: keyof Outlook, reason: WeatherGap['reason']): WeatherGap {
  return { status: 'unavailable', reason, message: MESSAGES[part][reason] };
}

export function noOutlook(reason: WeatherGap['reason']): Outlook {
  return { forecast: gap('forecast', reason), warnings: gap('warnings', reason) };
}
