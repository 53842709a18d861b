import { toCanonical, type Qualifier } from '@tern/shared/domain';
import { readTime, type Present } from './read-time';
import { readValue, type SentValue } from './read-value';
import { Refusal } from './refusal';
import type { Source } from './source';

export interface SentReading {
  timestamp: number | string;
  value: number | string | null;
  depth?: number | null;
  qualifier?: Qualifier | null;
  latitude?: number | null;
  longitude?: number | null;
}

export interface CheckedReading {
  time: number;
  depthMeters: number | null;
  /** In the canonical unit. Null where the sender had no reading. */
  measured: SentValue | null;
  position: { latitude: number; longitude: number } | null;
}

const DEEPEST_METERS = 11_000;

function readDepth(sent: number | null | undefined, { kind }: Source): number | null | Refusal {
  if (!kind.submerged) return null;

  const depth = sent ?? 0;

  if (!(depth >= 0 && depth <= DEEPEST_METERS)) {
    return new Refusal(`depth ${depth} is outside 0 to 11000; send meters, positive down`);
  }

  // To the millimetre, so that noise from a change of unit cannot make one sensor into two.
  return Math.abs(Math.round(depth * 1000) / 1000);
}

function readPosition(sent: SentReading): CheckedReading['position'] | Refusal {
  const { latitude = null, longitude = null } = sent;

  if (latitude === null && longitude === null) return null;
  if (latitude === null || longitude === null) {
    return new Refusal('latitude and longitude must be sent together');
  }
  if (Math.abs(latitude) > 90 || Math.abs(longitude) > 180) {
    return new Refusal(`latitude ${latitude}, longitude ${longitude} is not a place on Earth`);
  }

  // A receiver without a fix reports 0, 0. The reading itself is still good.
  const hasFix = (latitude !== 0 || longitude !== 0) && !Number.isNaN(latitude + longitude);

  return hasFix ? { latitude, longitude } : null;
}

function measure(sent: SentReading, { kind, unit }: Source): SentValue | null | Refusal {
  const raw = readValue(sent.value, sent.qualifier ?? null);

  if (raw === null || raw instanceof Refusal) return raw;

  const value = toCanonical(raw.value, unit);

  if (!Number.isFinite(value)) return new Refusal(`value ${raw.value} is too large`);
  if (kind.configuration.canonical_unit_id === 'degree' && (value < 0 || value > 360)) {
    return new Refusal(`value ${raw.value} is not a bearing from 0 to 360 degrees`);
  }
  return { value, qualifier: raw.qualifier };
}

export function checkReading(
  sent: SentReading,
  source: Source,
  present: Present,
): CheckedReading | Refusal {
  const time = readTime(sent.timestamp, present);
  if (time instanceof Refusal) return time;

  const measured = measure(sent, source);
  if (measured instanceof Refusal) return measured;

  // Loggers fill the whole row when a sensor is silent, its depth included.
  const depthMeters = measured && readDepth(sent.depth, source);
  if (depthMeters instanceof Refusal) return depthMeters;

  const position = readPosition(sent);
  if (position instanceof Refusal) return position;

  return { time, depthMeters, measured, position };
}
