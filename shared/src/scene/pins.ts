import type { PlatformMarker } from '@tern/shared/contract';
import {
  FLAG,
  STATUS_LABELS,
  formatNumber,
  fromCanonical,
  isOld,
  isWithinCutoff,
  platformStatus,
  type Clock,
  type PlatformStatus,
  type Unit,
} from '@tern/shared/domain';
import { MARKER_READINGS, type MarkerReading } from './marker-reading';
import { toMercator } from './zoom';

export interface PinReading {
  /** What is measured: 'water', 'waves'. */
  name: string;
  /** Rounded, such as '65'. */
  text: string;
  symbol: string;
  isOld: boolean;
  isUnconfirmed: boolean;
}

/** What the omics layer shows of a sampling location. */
export interface PinSample {
  slices: { color: string; share: number }[];
  /** The one that is filtered by, and its part: '12%', '<0.01%'. */
  organism?: string;
  percent?: string;
  isUnconfirmed?: boolean;
}

/** A platform as the map shows it. */
export interface Pin {
  platform: PlatformMarker;
  /** In Web Mercator metres. */
  x: number;
  y: number;
  status: PlatformStatus;
  reading: PinReading | null;
  sample?: PinSample;
  /** Set on the viewer's favourites. */
  favorite?: { nickname: string | null };
}

function pinReading(
  { readings }: PlatformMarker,
  shown: MarkerReading,
  unit: Unit | undefined,
  clock: Clock,
): PinReading | null {
  const latest = readings[shown];
  if (!latest || !unit) return null;

  const [, timestamp, value, flag, intervalSeconds] = latest;
  if (flag === FLAG.fail || !isWithinCutoff(timestamp, clock)) return null;

  return {
    name: MARKER_READINGS[shown].word,
    text: formatNumber(fromCanonical(value, unit), MARKER_READINGS[shown].decimals),
    symbol: unit.symbol,
    isOld: isOld(timestamp, intervalSeconds, clock.nowSeconds),
    isUnconfirmed: flag === FLAG.suspect,
  };
}

export function toPin(
  platform: PlatformMarker,
  unit: Unit | undefined,
  clock: Clock,
  shown: MarkerReading = 'water',
): Pin {
  return {
    platform,
    ...toMercator(platform),
    status: platformStatus(platform, clock),
    reading: pinReading(platform, shown, unit, clock),
  };
}

/** The number on a marker. On a donut that is the chosen organism's percent, or none. */
export function readingOf({ reading, sample }: Pin): PinReading | null {
  if (!sample) return reading;
  if (!sample.percent) return null;

  const { organism: name = '', percent: text, isUnconfirmed = false } = sample;
  return { name, text, symbol: '', isOld: false, isUnconfirmed };
}

/** All that a marker shows, in words: 'North Buoy, Active, water 65 °F (old), 4 more nearby'. */
export function describePin(pin: Pin, othersCount = 0): string {
  const { platform, status, favorite } = pin;
  const reading = readingOf(pin);
  const doubts = [reading?.isUnconfirmed && 'unconfirmed', reading?.isOld && 'old'].filter(Boolean);
  const caveat = doubts.length > 0 ? ` (${doubts.join(', ')})` : '';

  return [
    platform.platform_name,
    favorite && (favorite.nickname ? `favorite “${favorite.nickname}”` : 'favorite'),
    STATUS_LABELS[status],
    reading && `${reading.name} ${reading.text} ${reading.symbol}`.trim() + caveat,
    othersCount > 0 && `${othersCount} more nearby`,
  ]
    .filter(Boolean)
    .join(', ');
}
