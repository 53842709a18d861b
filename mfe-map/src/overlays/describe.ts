import { GREAT_LAKES, formatAge, waterName } from '@tern/shared/domain';
import type { ShownOverlay } from './use-overlay';

/** 'Model run 5 h ago'. Empty when nothing is drawn. */
export function describeRun(
  { simulated, issuedAt, isOld }: Pick<ShownOverlay, 'simulated' | 'issuedAt' | 'isOld'>,
  nowSeconds: number,
): string {
  if (issuedAt === null) return '';

  const age = formatAge(issuedAt, nowSeconds);
  if (isOld) return `Old ${simulated ? 'simulated' : 'model'} run, ${age}`;
  return `${simulated ? 'Simulated' : 'Model'} run ${age}`;
}

/** Empty when every lake is drawn. */
export function describeMissing({
  overlay,
  missing,
}: Pick<ShownOverlay, 'overlay' | 'missing'>): string {
  if (missing.length === 0) return '';
  if (overlay === 'bathy') return 'No depths have been loaded';
  if (missing.length === GREAT_LAKES.length) return 'No forecast for this hour';

  const names = missing.map((lake) => waterName(lake).replace('Lake ', ''));
  return `No forecast for ${names.length > 1 ? 'Lakes' : 'Lake'} ${new Intl.ListFormat('en-US').format(names)}`;
}
