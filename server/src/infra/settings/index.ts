import { resolve } from 'node:path';
import { z } from 'zod';
import { MEGABYTE } from '../format-bytes';
import { ALERT_SETTINGS } from './alerts';
import { FEED_NAMES, FEED_SETTINGS, type FeedName } from './feeds';
import {
  ENCODED_PASSWORD,
  baseUrl,
  bytes,
  oneOf,
  origins,
  siteUrl,
  webUrl,
  wholeNumber,
} from './fields';
import { FILE_STORE_SETTINGS } from './file-store';
import { FORECAST_SETTINGS } from './forecast';
import { INTEGRATION_SETTINGS } from './integrations';
import { MESSAGE_SETTINGS } from './messages';
import { MEMBER_SETTINGS } from './members';
import { OPERATING_SETTINGS, longToken } from './operating';
import { SHARING_SETTINGS } from './sharing';
import { SIGN_IN_SETTINGS } from './sign-in';

export { FEED_NAMES, type FeedName };

const rateLimit = z.union(
  [z.literal('off'), wholeNumber()],
  'must be a number of requests a minute, or off',
);

/** A row named `mapStyleUrl` is read from `TERN_MAP_STYLE_URL`. A test finds each in the manual. */
const TABLE = z.object({
  mode: oneOf(['demo', 'live', 'empty']).default('demo'),
  host: z.string().default('127.0.0.1'),
  port: wholeNumber(0, 65_535).default(8080),
  dataDir: z.string().optional(),
  brand: z.string().default('tern'),

  publicUrl: siteUrl.optional(),
  apiUrl: baseUrl.optional(),
  mapStyleUrl: webUrl.optional(),
  mapOrigins: origins.optional(),
  siteDir: z.string().optional(),
  releaseRetentionDays: wholeNumber(1, 3650).default(30),
  trustedProxies: wholeNumber(0, 10).default(0),
  logLevel: oneOf(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  logFormat: oneOf(['text', 'json']).default('text'),

  databaseUrl: z
    .url({ protocol: /^postgres(ql)?$/, error: `must be a postgres:// URL, ${ENCODED_PASSWORD}` })
    .optional(),
  databaseConnections: wholeNumber(2, 1000).default(10),
  operatorToken: longToken.optional(),

  oldDataCutoffHours: wholeNumber().default(24),
  iceReportDays: wholeNumber(1, 366).default(14),
  homeOrganizationId: wholeNumber(1, 1e9).default(34),
  homeOrganizationName: z.string().default('Site operator'),
  announcementsOrganizationId: wholeNumber(1, 1e9).default(282),
  announcementRetentionDays: wholeNumber(1, 36_500).default(730),
  changeLogRetentionDays: wholeNumber(1, 36_500).default(730),
  omicsOrganizationId: wholeNumber(1, 1e9).default(516),

  dataLicense: z.string().optional(),
  dataCitation: z.string().optional(),
  demoRetentionDays: wholeNumber(1, 3650).default(45),
  demoArchiveYears: wholeNumber(0, 30).default(4),

  rateLimit: rateLimit.default(1200),
  maxJsonBytes: bytes.default(10 * MEGABYTE),
  maxPushReadings: wholeNumber().default(100_000),
  maxPushSamples: wholeNumber().default(2000),
  maxFileBytes: bytes.default(200 * MEGABYTE),
  maxUnpackedBytes: bytes.default(1024 * MEGABYTE),
  maxDatasetFiles: wholeNumber().default(200),
  maxGroupDatasetBytes: bytes.default(5120 * MEGABYTE),
  maxUnverifiedGroups: wholeNumber().default(5),
  maxImageBytes: bytes.default(10 * MEGABYTE),
  maxImagePixels: wholeNumber().default(40_000_000),
  maxSeriesValues: wholeNumber().default(2_000_000),
  maxFutureSeconds: wholeNumber(0).default(3600),
  maxSavedViews: wholeNumber().default(100),
  maxIceReportsPerDay: wholeNumber().default(30),
  maxLiveConnections: wholeNumber().default(10_000),

  ...FEED_SETTINGS,
  ...FILE_STORE_SETTINGS,
  ...FORECAST_SETTINGS,
  ...OPERATING_SETTINGS,
  ...SHARING_SETTINGS,
  ...MEMBER_SETTINGS,
  ...SIGN_IN_SETTINGS,
  ...MESSAGE_SETTINGS,
  ...ALERT_SETTINGS,
  ...INTEGRATION_SETTINGS,
});

type Table = z.output<typeof TABLE>;
export type SettingName = keyof Table;
export type Environment = Record<string, string | undefined>;

/** Demo data and real data never share a folder or a database. */
export type DataKind = 'demo' | 'real';

export interface Settings extends Table {
  kind: DataKind;
  /** Absolute. */
  dataDir: string;
  /** The feeds to poll: none unless the mode is `live`. */
  feeds: FeedName[];
}

/** Values from the command line, which win over the environment. */
export type Flags = Partial<Record<SettingName, { flag: string; value: string | undefined }>>;

export const SETTING_NAMES = TABLE.keyof().options;

export function variableName(name: SettingName): string {
  return `TERN_${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`;
}

/** Throws one line that names the bad setting. It never repeats a value, which may be a secret. */
export function readSettings(environment: Environment, flags: Flags = {}): Settings {
  const source = (name: SettingName): string =>
    flags[name]?.value === undefined ? variableName(name) : flags[name].flag;

  const given = SETTING_NAMES.map((name) => {
    if (flags[name]?.value === '') throw new Error(`${source(name)} must not be empty.`);
    return [name, flags[name]?.value ?? (environment[variableName(name)] || undefined)];
  });
  const { data: table, error } = TABLE.safeParse(Object.fromEntries(given));

  if (error) {
    const causes = SETTING_NAMES.flatMap((name) => {
      const issue = error.issues.find(({ path }) => path[0] === name);
      return issue ? [`${source(name)} ${issue.message}.`] : [];
    });
    throw new Error(causes.join(' '));
  }

  if (flags.feeds?.value !== undefined && table.mode !== 'live') {
    throw new Error('--feeds needs --live.');
  }

  if (table.apiUrl && !table.publicUrl) {
    throw new Error("TERN_API_URL needs TERN_PUBLIC_URL, the pages' address.");
  }

  const kind = table.mode === 'demo' ? 'demo' : 'real';
  return {
    ...table,
    kind,
    dataDir: resolve(table.dataDir ?? `.tern/${kind}`),
    feeds: table.mode === 'live' ? (table.feeds ?? [...FEED_NAMES]) : [],
  };
}
