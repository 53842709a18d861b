import { FLAG, type Flag } from './flags';
import { ORGANISMS, TOXINS, omicsLabel, type Organism, type Toxin } from './organisms';
import { formatNumber, type Qualifier } from './units';

export const OMICS_KINDS = ['organism', 'toxin'] as const;
export type OmicsKind = (typeof OMICS_KINDS)[number];
export type OmicsName = Organism | Toxin;

export const OMICS_NAMES: Record<OmicsKind, readonly OmicsName[]> = {
  organism: ORGANISMS,
  toxin: TOXINS,
};

export const OMICS_STANDARD_NAMES: Record<OmicsKind, readonly string[]> = {
  organism: ORGANISMS.flatMap((name) => [`${name}_abundance`, `${name}_count`]),
  toxin: TOXINS,
};

export const OMICS_COLORS: Record<OmicsName | 'other', string> = {
  anabaena: '#8A5CC2',
  aphanizomenon: '#3A9AE8',
  cuspidothrix: '#6B4A2B',
  cyanobium: '#0B5C8A',
  cylindrospermopsis: '#D9619A',
  diatoms: '#D9A521',
  didymosphenia: '#77761B',
  dolichospermum: '#86CBB6',
  dreissenid_mussels: '#55626B',
  lyngbya: '#7A1F4B',
  microcystis: '#1B8A6B',
  oscillatoria: '#F0A878',
  planktothrix: '#B2401A',
  pseudanabaena: '#BBA3E3',
  raphidiopsis: '#14254F',
  microcystin: '#1B8A6B',
  particulate_microcystin: '#0B5C8A',
  dissolved_microcystin: '#86CBB6',
  anatoxin_a: '#8A5CC2',
  cylindrospermopsin: '#D9619A',
  saxitoxin: '#D9A521',
  other: '#B4B9B8',
};

/** Anything at or under this counts as none. */
const SMALLEST_VALUE = 0.0001;

/** A smaller percent than this has no slice of its own. */
const SMALLEST_SLICE = 1;

export interface OmicsResult {
  parameter_id: number;
  value: number;
  qartod: Flag;
  qualifier?: Qualifier;
}

/** A sample's results, by standard name. */
export type OmicsResults = Partial<Record<string, OmicsResult>>;

export interface Slice {
  name: OmicsName | 'other';
  label: string;
  color: string;
  percent: number;
}

/** An organism or a toxin that a sample was tested for. */
export interface Finding extends Omit<Slice, 'name' | 'percent'> {
  name: OmicsName;
  /** Null where it has no share: it is below detection, or failed quality control. */
  percent: number | null;
  /** What the share comes from. */
  result: OmicsResult;
  /** Cells or micrograms, with the unit: '1,200 cells/mL', '<0.1 µg/L'. */
  amount: string | null;
}

export function hasResults(results: OmicsResults, kind: OmicsKind): boolean {
  return OMICS_STANDARD_NAMES[kind].some((name) => results[name]);
}

function formatAmount({ value, qualifier }: OmicsResult, kind: OmicsKind): string {
  const digits = { maximumSignificantDigits: kind === 'toxin' ? 4 : 12 };
  const unit = kind === 'toxin' ? 'µg/L' : 'cells/mL';

  return `${qualifier ?? ''}${value.toLocaleString('en-US', digits)} ${unit}`;
}

function hasShare({ qartod, qualifier }: OmicsResult): boolean {
  return qartod !== FLAG.fail && qualifier !== '<';
}

/**
 * What a sample holds, most first. An organism's share is its abundance as reported. Toxins, and
 * organisms that were only counted, share out their total.
 */
export function findingsOf(results: OmicsResults, kind: OmicsKind): Finding[] {
  const isPercent = kind === 'organism' && ORGANISMS.some((name) => results[`${name}_abundance`]);
  const amountSuffix = kind === 'organism' ? '_count' : '';

  const found = OMICS_NAMES[kind].flatMap((name) => {
    const amount = results[name + amountSuffix];
    const result = isPercent ? results[`${name}_abundance`] : amount;

    return result && (result.value > SMALLEST_VALUE || result.qualifier)
      ? { name, result, amount }
      : [];
  });

  // Beside total microcystin, its two fractions would be counted twice.
  const isShared = ({ name, result }: (typeof found)[number]): boolean =>
    hasShare(result) && !(name.endsWith('_microcystin') && results.microcystin);
  const total = found.filter(isShared).reduce((sum, { result }) => sum + result.value, 0);

  return found
    .map((one) => {
      const { name, result, amount } = one;
      const percent = isPercent ? result.value : (100 * result.value) / total;

      return {
        name,
        label: omicsLabel(name),
        color: OMICS_COLORS[name],
        percent: isShared(one) && result.value > SMALLEST_VALUE ? percent : null,
        result,
        amount:
          amount && (amount === result || amount.qartod !== FLAG.fail)
            ? formatAmount(amount, kind)
            : null,
      };
    })
    .sort((a, b) => (b.percent ?? 0) - (a.percent ?? 0));
}

/** The findings that have a share. The small ones merge into 'Other', except the one filtered for. */
export function slicesOf(findings: readonly Finding[], filter?: OmicsName | null): Slice[] {
  const slices: Slice[] = [];
  let rest = 0;

  for (const { name, label, color, percent } of findings) {
    if (percent === null) continue;

    if (percent >= SMALLEST_SLICE || name === filter) slices.push({ name, label, color, percent });
    else rest += percent;
  }
  if (rest > 0)
    slices.push({ name: 'other', label: 'Other', color: OMICS_COLORS.other, percent: rest });

  return slices;
}

export function totalPercent(slices: readonly Slice[]): number {
  return slices.reduce((sum, { percent }) => sum + percent, 0);
}

/** '42.10%', '<0.01%'. Fewer decimals apply only from 1% up, so that nothing found reads as 0. */
export function formatPercent(percent: number, decimals = 2): string {
  return percent < 0.01 ? '<0.01%' : `${formatNumber(percent, percent < 1 ? 2 : decimals)}%`;
}
