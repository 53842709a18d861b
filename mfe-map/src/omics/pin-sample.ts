import type { Sample } from '@tern/shared/contract';
import {
  FLAG,
  findingsOf,
  formatPercent,
  slicesOf,
  totalPercent,
  type Slice,
} from '@tern/shared/domain';
import type { PinSample } from '@tern/shared/scene';
import type { OmicsFilter } from './filter';

/** The part of a ring that no slice accounts for. */
export const UNLISTED_COLOR = '#E3E1D8';

/** Abundances need not add up to 100%, and a ring must not stretch them until they do. */
export function ringOf(slices: readonly Slice[]): PinSample['slices'] {
  const unlisted = 100 - totalPercent(slices);
  const ring = slices.map(({ color, percent }) => ({ color, share: percent }));

  return unlisted >= 1 ? [...ring, { color: UNLISTED_COLOR, share: unlisted }] : ring;
}

/** The first few slices, and among them always the one that is filtered for. */
export function leadingSlices(
  slices: readonly Slice[],
  name: OmicsFilter['name'],
  most: number,
): Slice[] {
  const chosen = slices.slice(most).filter((slice) => slice.name === name);

  return [...slices.slice(0, most - chosen.length), ...chosen];
}

/** A site's donut, and beside it the filtered organism's percent or the toxin's concentration. */
export function toPinSample(
  { results }: Sample,
  { kind, name }: Pick<OmicsFilter, 'kind' | 'name'>,
): PinSample {
  const findings = findingsOf(results, kind);
  const slices = ringOf(slicesOf(findings, name));
  const found = findings.find((one) => one.name === name && one.result.qartod !== FLAG.fail);
  if (!found) return { slices };

  const share = found.percent === null ? null : formatPercent(found.percent, 0);

  return {
    slices,
    organism: found.label,
    percent: (kind === 'toxin' ? found.amount : share) ?? undefined,
    isUnconfirmed: found.result.qartod === FLAG.suspect,
  };
}
