import { FLAG } from '@tern/shared/domain';
import type { SeriesPoint } from '@tern/shared/platform';
import { FIXED_COLORS } from '@tern/shared/ui';

const { suspect, suspectInk, fail, card } = FIXED_COLORS;

interface Mark {
  label: string;
  applies: (point: SeriesPoint) => boolean;
  symbol: string;
  size: number;
  /** The series' own colour stands in for one that is absent. */
  fill: string;
  outline?: string;
}

/** The readings that get a symbol of their own, from the bottom layer up. */
export const MARKS = {
  below: {
    label: 'Below limit',
    applies: ({ qualifier, flag }) => qualifier === '<' && flag !== FLAG.fail,
    symbol: 'triangle-down',
    size: 12,
    fill: card,
  },
  above: {
    label: 'Above limit',
    applies: ({ qualifier, flag }) => qualifier === '>' && flag !== FLAG.fail,
    symbol: 'triangle-up',
    size: 12,
    fill: card,
  },
  suspect: {
    label: 'Suspect',
    applies: ({ flag }) => flag === FLAG.suspect,
    symbol: 'diamond',
    size: 8,
    fill: suspect,
    outline: suspectInk,
  },
  fail: {
    label: 'Fail',
    applies: ({ flag }) => flag === FLAG.fail,
    symbol: 'triangle-up',
    size: 13,
    fill: fail,
    outline: fail,
  },
} satisfies Record<string, Mark>;

export type MarkName = keyof typeof MARKS;

/** The marks that any of these readings has. */
export function marksAmong(points: readonly SeriesPoint[]): (Mark & { name: MarkName })[] {
  return (Object.keys(MARKS) as MarkName[])
    .map((name) => ({ name, ...MARKS[name] }))
    .filter(({ applies }) => points.some(applies));
}

const FAILURES: Record<string, string> = {
  gross_range: 'out of range',
  spike: 'spike',
  rate_of_change: 'sudden change',
  flat_line: 'stuck sensor',
  manual: 'marked as bad',
};

/** Why a reading failed, from the name of the test. */
export function failureText(test: string | undefined): string {
  return FAILURES[test ?? ''] ?? 'failed a test';
}
