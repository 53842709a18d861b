import { z } from 'zod';
import { baseUrl } from './fields';

export const FEED_NAMES = ['ndbc', 'coops', 'nws', 'glofs'] as const;
export type FeedName = (typeof FEED_NAMES)[number];

const feedList = z
  .string()
  .transform((text) => [...new Set(text.split(',').map((name) => name.trim()))])
  .pipe(z.array(z.enum(FEED_NAMES, `names an unknown feed: choose from ${FEED_NAMES.join(', ')}`)));

/** The public services. Each feed has a `NAMEUrl`, and contacts no other address. */
export const FEED_SETTINGS = {
  feeds: feedList.optional(),
  ndbcUrl: baseUrl.default('https://www.ndbc.noaa.gov'),
  coopsUrl: baseUrl.default('https://api.tidesandcurrents.noaa.gov'),
  nwsUrl: baseUrl.default('https://api.weather.gov'),
  glofsUrl: baseUrl.default('https://opendap.co-ops.nos.noaa.gov'),
  operatorContact: z.string().optional(),
};
