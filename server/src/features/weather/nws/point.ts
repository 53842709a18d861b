import { z } from 'zod';
import { readJson } from '../../feeds';
import type { Position } from '../source';

/** What the service has for one position. Paths are relative to the configured base URL. */
export interface Point {
  gridPath?: string;
  wordedPath?: string;
  hourlyPath?: string;
  /** Warnings are issued by zone. The grids reach into Canada, but the zones do not. */
  hasZone: boolean;
  isMarine: boolean;
  timeZone: string;
}

const link = z.string().nullish();

const reply = z.object({
  properties: z.object({
    forecast: link,
    forecastHourly: link,
    forecastGridData: link,
    forecastZone: link,
    timeZone: link,
  }),
});

/** The zones of the five lakes, Lake St. Clair and the St. Lawrence. */
const MARINE_ZONE = /\/(L[SMHCEO]|SL)Z\d+$/;

/** More than four decimals, or a trailing zero, is answered with a redirect. */
export function coordinates({ latitude, longitude }: Position): string {
  return [latitude, longitude].map((degrees) => Number(degrees.toFixed(4))).join(',');
}

/** Only a grid's path is taken from a link, so no reply can send a request anywhere else. */
function gridPathOf(url: string | null | undefined): string | undefined {
  return /\/gridpoints\/[A-Z]{3}\/\d+,\d+(\/forecast(\/hourly)?)?(?=$|\?)/.exec(url ?? '')?.[0];
}

function knownZone(timeZone: string | null | undefined): string {
  try {
    return new Intl.DateTimeFormat('en-US', { timeZone: timeZone ?? '' }).resolvedOptions()
      .timeZone;
  } catch {
    return 'America/New_York';
  }
}

export function readPoint(text: string): Point {
  const { properties } = readJson(text, reply);

  return {
    gridPath: gridPathOf(properties.forecastGridData),
    wordedPath: gridPathOf(properties.forecast),
    hourlyPath: gridPathOf(properties.forecastHourly),
    hasZone: Boolean(properties.forecastZone),
    isMarine: MARINE_ZONE.test(properties.forecastZone ?? ''),
    timeZone: knownZone(properties.timeZone),
  };
}
