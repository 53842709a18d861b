import type { Sample } from '@tern/shared/contract';
import {
  findingsOf,
  formatDepth,
  formatMoment,
  hasResults,
  slicesOf,
  type Finding,
  type OmicsKind,
  type OmicsName,
  type Slice,
} from '@tern/shared/domain';
import type { Preferences } from '@tern/shared/runtime';

/** One sample, as the chart shows it. */
export interface Bar {
  /** Names the sample in the address. */
  key: string;
  sample: Sample;
  /** 'Jul 4, 2026'. */
  date: string;
  /** Only where the site is sampled at several depths on one visit. */
  depth: string | null;
  findings: Finding[];
  /** From the bottom up. */
  slices: Slice[];
}

/** In one order for every bar, with the chosen one on the axis, where it can be compared. */
function inStackOrder(slices: readonly Slice[], chosen: OmicsName | null): Slice[] {
  const rank = ({ name }: Slice): number => Number(name === 'other') - Number(name === chosen);

  return slices.toSorted((a, b) => rank(a) - rank(b) || a.label.localeCompare(b.label));
}

export function toBars(
  samples: readonly Sample[],
  { kind, chosen }: { kind: OmicsKind; chosen: OmicsName | null },
  { timeZone, system }: Pick<Preferences, 'timeZone' | 'system'>,
): Bar[] {
  const tested = samples.filter(({ results }) => hasResults(results, kind));
  const hasDepths = new Set(tested.map(({ timestamp }) => timestamp)).size < tested.length;

  return tested.map((sample) => {
    const findings = findingsOf(sample.results, kind);

    return {
      key: `${sample.timestamp}_${sample.depth ?? 0}`,
      sample,
      date: formatMoment(sample, timeZone, 'date'),
      depth: hasDepths ? formatDepth(sample.depth, system) : null,
      findings,
      slices: inStackOrder(slicesOf(findings, chosen), chosen),
    };
  });
}

export function barName({ date, depth }: Bar): string {
  return depth ? `${date}, ${depth}` : date;
}

/** How a sample was taken. What is not known is left out. */
export function sampleFacts(
  { depth, depth_min, depth_max, size_frac_up }: Sample,
  system: Preferences['system'],
): [name: string, value: string][] {
  const facts = {
    Depth: depth !== null && formatDepth(depth, system),
    'Min depth': depth_min !== null && formatDepth(depth_min, system),
    'Max depth': depth_max !== null && formatDepth(depth_max, system),
    'Pore size': size_frac_up !== null && `${size_frac_up} µm`,
  };

  return Object.entries(facts).flatMap(([name, value]) => (value ? [[name, value]] : []));
}

/** One finding for each organism or toxin that any sample has, by name. */
export function namesFound(bars: readonly Bar[]): Finding[] {
  const byName = new Map(bars.flatMap(({ findings }) => findings).map((one) => [one.name, one]));

  return [...byName.values()].sort((a, b) => a.label.localeCompare(b.label));
}
