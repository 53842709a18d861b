const ORDINALS = new Intl.PluralRules('en-US', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** 'Nov 1st, 2026 01:30am EDT'. */
export function formatBeginTime(isoTime: string, timeZone: string): string {
  const parts = new Intl.DateTimeFormat('en-US', {
    year: 'numeric',
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    timeZoneName: 'short',
    timeZone,
  }).formatToParts(new Date(isoTime));
  const part = (type: Intl.DateTimeFormatPartTypes): string =>
    parts.find((found) => found.type === type)?.value ?? '';

  const day = part('day') + (SUFFIXES[ORDINALS.select(Number(part('day')))] ?? 'th');
  const time = `${part('hour')}:${part('minute')}${part('dayPeriod').toLowerCase()}`;

  return `${part('month')} ${day}, ${part('year')} ${time} ${part('timeZoneName')}`;
}
