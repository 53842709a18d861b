import { findParameterKind, PARAMETER_CONFIGURATIONS, readUnit } from '../../parameters';
import { squash } from './vocabulary';

/** Column names cannot hold a slash, so they run the unit together: WS_ms, DO_mgL. */
const RUN_TOGETHER = new Map(
  ['m/s', 'cm/s', 'mg/L', 'ug/L', 'uS/cm', 'mS/cm', 'W/m2', 'cells/mL'].map((unit) => [
    squash(unit),
    unit,
  ]),
);

/** The id of the unit, if that spelling is one that can stand for the canonical unit. */
export function unitId(spelling: string, canonicalId: string): string | undefined {
  const plain = spelling
    .replace(/^in +(?=\S)/i, '')
    .replace(/\+$/, '')
    // The catalogue's nutrients are masses of the element, as in 'µg P/L'.
    .replace(/(?<=g)[ -]?[NPC](?= ?\/)|(?<=\/L) as [NPC]$/i, '')
    .replace(/^(pH|SU|std units|standard units)$/i, canonicalId === 'ph' ? 'ph' : '$1');

  if (plain === '') return undefined;
  // CF's unit for these scales is a bare number.
  if (/^(1|1e-3|0\.001)$/.test(plain) && canonicalId === 'psu') return canonicalId;
  if (plain === '1' && ['ntu', 'rfu'].includes(canonicalId)) return canonicalId;

  const joined = RUN_TOGETHER.get(plain.toLowerCase().replace(/[µμ]/, 'u').replace(/[_ .]/g, ''));

  for (const candidate of joined ? [plain, joined] : [plain]) {
    const unit = readUnit(candidate, canonicalId);

    if ('id' in unit) return unit.id;
  }
  return undefined;
}

export function canonicalUnitOf(standardName: string): string {
  return findParameterKind(standardName)?.configuration.canonical_unit_id ?? 'boolean';
}

const CANONICAL_UNITS = [...new Set(PARAMETER_CONFIGURATIONS.map((one) => one.canonical_unit_id))];

/** Whether it is a unit of any parameter at all. */
export function isKnownUnit(spelling: string): boolean {
  return CANONICAL_UNITS.some((canonical) => unitId(spelling, canonical));
}

/** Metres in one of that unit. */
export function metersIn(spelling: string): number | undefined {
  const unit = readUnit(spelling, 'meters');

  return 'id' in unit ? unit.scale : undefined;
}

const SOLE_UNITS = ['ph', 'psu', 'ntu', 'rfu', 'seconds', 'boolean'];

/** The unit of a column that names none, where there is just one that it can be. */
export function soleUnit(canonicalId: string, largest: number): string | undefined {
  const isProven =
    (canonicalId === 'degree' && largest > 2 * Math.PI) ||
    (canonicalId === 'percent' && largest > 5);

  return isProven || SOLE_UNITS.includes(canonicalId) ? canonicalId : undefined;
}
