import { fromCanonical, withSymbol, type Unit } from '@tern/shared/domain';

/** The meta readings of one microcystin sample, by standard name. Limits are canonical. */
export type MetaReadings = Partial<Record<string, number>>;

function verdict(meta: MetaReadings): string | undefined {
  if (meta.microcystin_gt_uloq) return 'Too high to measure: the true level may be higher.';
  if (meta.microcystin_lt_llod) return 'Not detected: below the limit of detection.';
  if (meta.microcystin_is_estimate) return 'An estimate: detected, but not measured exactly.';
  return undefined;
}

/** What the meta readings say about a sample, in words. Empty when it has none. */
export function toxinNote(meta: MetaReadings, unit: Unit): string {
  const limit = (label: string, value: number | undefined): string | false =>
    value !== undefined &&
    `${label} ${withSymbol(String(Number(fromCanonical(value, unit).toPrecision(6))), unit)}.`;

  return [
    verdict(meta),
    limit('Detectable from', meta.microcystin_llod),
    limit('Measurable from', meta.microcystin_lloq),
  ]
    .filter(Boolean)
    .join(' ');
}
