import type { Generated } from 'kysely';

declare module '../../infra/database/tables' {
  interface Tables {
    bad_ranges: {
      bad_range_id: Generated<number>;
      platform_id: number;
      parameter_id: number | null;
      start_time: number;
      end_time: number | null;
      reason: string;
      created_at: Generated<Date>;
    };
  }
}

/** Epoch seconds, both included. One without an end goes on. */
export type BadSpan = [start: number, end: number | null];

export function isMarkedBad(time: number, spans: readonly BadSpan[]): boolean {
  return spans.some(([start, end]) => time >= start && time <= (end ?? Infinity));
}
