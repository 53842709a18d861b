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
import { fromLonLat } from 'ol/proj';

export interface PinReading {
  /** Whole degrees, such as '65'. */
  text: string;
  symbol: string;
  isOld: boolean;
  isUnconfirmed: boolean;
}

/** A platform as the map shows it. */
export interface Pin {
  platform: PlatformMarker;
  /** In Web Mercator metres. */
  x: number;
  y: number;
  status: PlatformStatus;
  reading: PinReading | null;
  /** Set on the viewer's favourites. */
  favorite?: { nickname: string | null };
}

function waterReading(
  { readings }: PlatformMarker,
  unit: Unit | undefined,
  clock: Clock,
): PinReading | null {
  if (!readings.water || !unit) return null;

  const [, timestamp, kelvin, flag, intervalSeconds] = readings.water;
  if (flag === FLAG.fail || !isWithinCutoff(timestamp, clock)) return null;

  return {
    text: formatNumber(fromCanonical(kelvin, unit), 0),
    symbol: unit.symbol,
    isOld: isOld(timestamp, intervalSeconds, clock.nowSeconds),
    isUnconfirmed: flag === FLAG.suspect,
  };
}

export function toPin(platform: PlatformMarker, unit: Unit | undefined, clock: Clock): Pin {
  const [x = 0, y = 0] = fromLonLat([platform.longitude, platform.latitude]);

  return {
    platform,
    x,
    y,
    status: platformStatus(platform, clock),
    reading: waterReading(platform, unit, clock),
  };
}

/** All that a marker shows, in words: 'North Buoy, Active, water 65 °F (old), 4 more nearby'. */
export function describePin(pin: Pin, othersCount = 0): string {
  const { platform, status, reading, favorite } = pin;
  const doubts = [reading?.isUnconfirmed && 'unconfirmed', reading?.isOld && 'old'].filter(Boolean);
  const caveat = doubts.length > 0 ? ` (${doubts.join(', ')})` : '';

  return [
    platform.platform_name,
    favorite && (favorite.nickname ? `favorite “${favorite.nickname}”` : 'favorite'),
    STATUS_LABELS[status],
    reading && `water ${reading.text} ${reading.symbol}${caveat}`,
    othersCount > 0 && `${othersCount} more nearby`,
  ]
    .filter(Boolean)
    .join(', ');
}
