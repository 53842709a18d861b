import { platformTypeGroup, type CollectionStatus } from '@tern/shared/domain';
import type { Db } from '../../infra/database';
import {
  positionsAt,
  streamMoments,
  type Moment,
  type Position,
  type Reading,
} from '../observations';
import { dateOnlyTimes, type Platform } from '../platforms';
import type { Series } from './series';

/** What was measured at one time and depth. */
export interface Row {
  time: number;
  /** A sample whose time of day is not known. */
  isDateOnly: boolean;
  depthMeters: number | null;
  /** A moving platform has none for a time at which it had no fix. */
  position: Position | undefined;
  /** By parameter id. */
  readings: Map<number, Reading>;
}

export interface RowRequest {
  platform: Platform;
  series: readonly Series[];
  start: number;
  end: number;
  status: CollectionStatus;
  /** By parameter id: the depth of the row for readings that carry none of their own. */
  rowDepths?: ReadonlyMap<number, number | null>;
  signal?: AbortSignal;
}

type Level = [depthMeters: number | null, readings: Row['readings']];

/** Shallowest first. Readings with no depth join the first level, when there is one. */
function byDepth({ readings }: Moment, rowDepths: RowRequest['rowDepths']): Level[] {
  const levels = new Map<number, Row['readings']>();
  const depthless: Row['readings'] = new Map();

  for (const [id, reading] of readings) {
    const depth = reading.depth ?? rowDepths?.get(id) ?? null;

    if (depth === null) depthless.set(id, reading);
    else levels.set(depth, (levels.get(depth) ?? new Map()).set(id, reading));
  }

  const sorted = [...levels].sort(([a], [b]) => a - b);
  if (!sorted[0]) return [[null, depthless]];

  for (const [id, reading] of depthless) sorted[0][1].set(id, reading);
  return sorted;
}

/** Oldest first, then shallowest first. A batch is never empty, and never splits a time. */
export async function* streamRows(db: Db, request: RowRequest): AsyncGenerator<Row[]> {
  const { platform, series, start, end, status, rowDepths, signal } = request;
  const { platform_id: platformId, latitude, longitude } = platform;
  const parameterIds = series.map(({ parameterId }) => parameterId);
  const isMoving = platformTypeGroup(platform.platform_type) === 'moving';

  for await (const moments of streamMoments(db, { parameterIds, start, end, status })) {
    signal?.throwIfAborted();
    if (!moments[0]) continue;

    const times = moments.map(({ time }) => time);
    const span = { start: moments[0].time, end: Math.max(...times) };
    const dates = await dateOnlyTimes(db, platformId, span);
    const track = isMoving ? await positionsAt(db, platformId, times, status) : undefined;

    yield moments.flatMap((moment) => {
      const { time } = moment;
      const position = track ? track.get(time) : { latitude, longitude };

      return byDepth(moment, rowDepths).map(([depthMeters, readings]) => ({
        time,
        isDateOnly: dates.has(time),
        depthMeters,
        position,
        readings,
      }));
    });
  }
}
