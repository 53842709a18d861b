import { HEADLINES, TOXINS } from '@tern/shared/domain';
import { isDeep, isOrganism, leadOf, type Reading } from './readings';

const COLUMNS = 3;

const SHORT_NAMES: Record<string, string> = {
  [HEADLINES.water]: 'Water',
  [HEADLINES.wind]: 'Wind',
  [HEADLINES.wave]: 'Waves',
  [HEADLINES.air]: 'Air',
};

const WANTED: readonly string[] = [...Object.keys(SHORT_NAMES), 'microcystin'];

const nameOf = ({ parameter }: Reading): string => parameter.standard_name;

/** The commonest organism follows the wanted readings. Then come the other toxins, and the rest. */
function rankOf(reading: Reading): number {
  if (WANTED.includes(nameOf(reading))) return WANTED.indexOf(nameOf(reading));
  if (isOrganism(reading)) return WANTED.length;
  return WANTED.length + (TOXINS.some((toxin) => toxin === nameOf(reading)) ? 1 : 2);
}

/** Readings of different things, pinned ones first. Deep ones only if none is at the surface. */
export function summaryOf(readings: readonly Reading[]): Reading[] {
  const leads = [...new Set(readings.map(nameOf))]
    .flatMap((name) => leadOf(readings.filter((reading) => nameOf(reading) === name)) ?? [])
    .filter((reading) => !reading.configuration.sense);
  const shown = leads.every(isDeep) ? leads : leads.filter((reading) => !isDeep(reading));
  const [commonest] = shown
    .filter((reading) => isOrganism(reading) && nameOf(reading).endsWith('_abundance'))
    .sort((a, b) => b.timestamp - a.timestamp || b.value - a.value);

  return shown
    .filter((reading) => reading.pinned || !isOrganism(reading) || reading === commonest)
    .sort((a, b) => Number(b.pinned) - Number(a.pinned) || rankOf(a) - rankOf(b))
    .slice(0, COLUMNS);
}

export function summaryName(reading: Reading): string {
  return SHORT_NAMES[nameOf(reading)] ?? reading.name.replace(/ abundance$/, '');
}

/** A longer name, or any on a narrow phone, is set smaller, to fit beside the sheet's buttons. */
export function sheetTitleSize({ length }: string): string {
  if (length <= 16) return 'min(24px, 6.2vw)';
  return length <= 21 ? 'min(20px, 5.2vw)' : '16px';
}

/** More surface tiles than these push the first depth out of sight. */
const TILES_IN_SIGHT = 4;

/** The marker's water temperature, where its own row is far down among the depths. */
export function sunkenWater(readings: readonly Reading[]): Reading | undefined {
  const water = leadOf(
    readings.filter(({ parameter }) => parameter.standard_name === HEADLINES.water),
  );
  const tileCount = readings.filter(({ depthMeters }) => !depthMeters).length;

  if (!water?.depthMeters || water.pinned || isDeep(water) || tileCount <= TILES_IN_SIGHT)
    return undefined;

  return water;
}
