import { OMICS_NAMES, omicsLabel, type OmicsKind, type OmicsName } from '@tern/shared/domain';
import type { ParameterChanges } from '../view/map-url';
import { formatDay, isDay, type Day } from './dates';

const DEFAULT_START = '2010-01-01';

export interface OmicsFilter {
  kind: OmicsKind;
  /** Null stands for All. */
  name: OmicsName | null;
  startDate: Day;
  endDate: Day;
}

export type DateField = 'startDate' | 'endDate';

/** Why this end of the range cannot be as it is, or null when it can. */
export function dateProblem(
  field: DateField,
  range: Pick<OmicsFilter, DateField>,
  today: Day,
): string | null {
  const isStart = field === 'startDate';

  if (range[field] > today) return `${isStart ? 'Start' : 'End'} date cannot be in the future.`;
  if (range.startDate <= range.endDate) return null;

  return isStart
    ? 'Start date cannot be after the end date.'
    : 'End date cannot be before the start date.';
}

/** Reads `omics`, `omics_start` and `omics_end`. Whatever is malformed is left out. */
export function readFilter(query: URLSearchParams, today: Day, hasToxins: boolean): OmicsFilter {
  const wanted = query.get('omics');
  const isToxin = wanted === 'toxin' || OMICS_NAMES.toxin.some((name) => name === wanted);
  const kind = isToxin && hasToxins ? 'toxin' : 'organism';

  const dayUpTo = (latest: Day, text: string | null): Day | undefined =>
    isDay(text) && text <= latest ? text : undefined;
  const endDate = dayUpTo(today, query.get('omics_end')) ?? today;
  const startDate = dayUpTo(endDate, query.get('omics_start')) ?? DEFAULT_START;

  return {
    kind,
    name: OMICS_NAMES[kind].find((name) => name === wanted) ?? null,
    startDate,
    endDate: endDate < startDate ? today : endDate,
  };
}

/** A default needs no parameter, so a link that ends today goes on ending today. */
export function filterParameters(filter: OmicsFilter, today: Day): ParameterChanges {
  const { kind, name, startDate, endDate } = filter;

  return {
    omics: name ?? (kind === 'toxin' ? kind : null),
    omics_start: startDate === DEFAULT_START ? null : startDate,
    omics_end: endDate === today ? null : endDate,
  };
}

/** 'All organisms · 01-01-10 to 07-04-26'. */
export function describeFilter({ kind, name, startDate, endDate }: OmicsFilter): string {
  const subject = name ? omicsLabel(name) : `All ${kind}s`;

  return `${subject} · ${formatDay(startDate)} to ${formatDay(endDate)}`;
}
