import type { ParameterConfiguration } from '@tern/shared/contract';
import { fromCanonical, toCanonical, withSymbol, type Unit } from '@tern/shared/domain';

export const SIDES = ['above', 'below'] as const;
export type Side = (typeof SIDES)[number];

/** A limit as it stands in the form, in the person's unit. */
export interface LimitDraft {
  isOn: boolean;
  text: string;
}
export type Draft = Record<Side, LimitDraft>;

export const EMPTY_DRAFT: Draft = {
  above: { isOn: false, text: '' },
  below: { isOn: false, text: '' },
};

/** In the person's unit. An end that the catalogue leaves open is infinite. */
export interface Range {
  min: number;
  max: number;
}

export interface Problem {
  /** The field to correct. Without one, it is the choice of limits. */
  side?: Side;
  message: string;
}

export const SLIDER_STEP = 0.01;

const NAMES = { above: 'Max threshold', below: 'Min threshold' };

/** The catalogue's range, drawn in to whole steps, so that a slider stops on round numbers. */
export function rangeIn({ alerts }: ParameterConfiguration, unit: Unit): Range {
  const hundredths = (end: number): number => Number((fromCanonical(end, unit) * 100).toFixed(6));

  return {
    min: Math.ceil(hundredths(alerts.threshold_min ?? -Infinity)) / 100,
    max: Math.floor(hundredths(alerts.threshold_max ?? Infinity)) / 100,
  };
}

/** Some phones offer only a decimal comma. '1,000' could mean two things, and is refused. */
export function parseLimit(text: string): number | undefined {
  const plain = text
    .trim()
    .replace('−', '-')
    .replace(/,(?=\d{1,2}$)/, '.');

  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}

function problemWith(side: Side, text: string, range: Range, unit: Unit): string | undefined {
  const value = parseLimit(text);
  const name = NAMES[side];

  if (text.trim() === '') return `${name} is required`;
  if (value === undefined) return `${name} must be a number, such as 2.5`;
  if (value < range.min) return `${name} must be at least ${withSymbol(`${range.min}`, unit)}`;
  if (value > range.max) return `${name} must be at most ${withSymbol(`${range.max}`, unit)}`;
  return undefined;
}

/** The limits that are checked and are numbers, in the canonical unit and never rounded. */
export function canonicalLimits(draft: Draft, unit: Unit): Partial<Record<Side, number>> {
  const entries = SIDES.flatMap((side): [Side, number][] => {
    const value = draft[side].isOn ? parseLimit(draft[side].text) : undefined;

    return value === undefined ? [] : [[side, toCanonical(value, unit)]];
  });

  return Object.fromEntries(entries);
}

export function findProblem(draft: Draft, range: Range, unit: Unit): Problem | undefined {
  const sides = SIDES.filter((side) => draft[side].isOn);
  if (sides.length === 0) return { message: 'At least one threshold value is required' };

  for (const side of sides) {
    const message = problemWith(side, draft[side].text, range, unit);
    if (message) return { side, message };
  }

  const { above = Infinity, below = -Infinity } = canonicalLimits(draft, unit);
  return above < below
    ? { side: 'above', message: 'Max threshold cannot be less than min threshold value' }
    : undefined;
}
