import { FLAG, ORGANISMS, omicsLabel } from '@tern/shared/domain';
import type { Reading } from '@tern/shared/scene';

export interface OrganismRow {
  label: string;
  /** Its abundance, or its count if it was only counted. */
  lead: Reading;
  /** The count that goes with an abundance. */
  count: Reading | undefined;
}

const sampleOf = ({ timestamp, depthMeters }: Reading): string => `${timestamp} ${depthMeters}`;

function rowsOf(sample: readonly Reading[]): OrganismRow[] {
  const find = (name: string): Reading | undefined =>
    sample.find(({ parameter }) => parameter.standard_name === name);
  const rank = ({ lead }: OrganismRow): number =>
    lead.qartod === FLAG.fail ? 2 : Number(lead.parameter.standard_name.endsWith('_count'));

  return ORGANISMS.flatMap((name) => {
    const [lead, count] = [find(`${name}_abundance`), find(`${name}_count`)].filter(Boolean);

    return lead ? { label: omicsLabel(name), lead, count } : [];
  }).sort((a, b) => rank(a) - rank(b) || b.lead.value - a.lead.value);
}

/** One row for each organism, commonest first. Samples are never mixed, and the newest leads. */
export function organismRows(readings: readonly Reading[]): OrganismRow[][] {
  const newestFirst = [...readings].sort((a, b) => b.timestamp - a.timestamp);

  return [...new Set(newestFirst.map(sampleOf))]
    .map((key) => rowsOf(readings.filter((reading) => sampleOf(reading) === key)))
    .filter((rows) => rows.length > 0);
}
