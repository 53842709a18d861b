import type { Unit } from '@tern/shared/domain';
import { UNITS, type UnitDefinition } from './unit-table';

/** Drops what people vary: case, spaces, underscores, superscripts and the kind of 'µ' or '°'. */
function plainSpelling(text: string): string {
  return text
    .replace(/[º˚]/g, '°')
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('μ', 'u')
    .replaceAll('−', '-')
    .replace(/[\s_.^*·]/g, '');
}

const BY_SPELLING = new Map<string, UnitDefinition[]>();

for (const unit of UNITS) {
  for (const spelling of new Set(unit.spellings.map(plainSpelling))) {
    BY_SPELLING.set(spelling, [...(BY_SPELLING.get(spelling) ?? []), unit]);
  }
}

function unitById(id: string): UnitDefinition {
  const unit = UNITS.find((candidate) => candidate.id === id);

  if (!unit) throw new Error(`The unit table has no ${id}`);
  return unit;
}

/** A unit with the scale and offset that lead to the given canonical unit. */
export function unitRelativeTo(id: string, canonicalId: string): Unit {
  const { symbol, scale, offset } = unitById(id);
  const base = unitById(canonicalId).scale;

  // Dividing powers of ten leaves noise in the last digit: 1e-3 / 1e-6 is not quite 1000.
  return { id, symbol, offset, scale: base === 1 ? scale : Number((scale / base).toPrecision(15)) };
}

/** Finds a unit by id or common spelling, or says why it cannot stand for the canonical one. */
export function readUnit(spelling: string, canonicalId: string): Unit | { reason: string } {
  const { dimension } = unitById(canonicalId);
  const candidates = BY_SPELLING.get(plainSpelling(spelling)) ?? [];
  const unit = candidates.find((candidate) => candidate.dimension === dimension);

  if (unit) return unitRelativeTo(unit.id, canonicalId);

  const choices = UNITS.filter((candidate) => candidate.dimension === dimension);
  const fault = candidates[0]
    ? `measures ${candidates[0].dimension}, not ${dimension}`
    : 'is not known';

  return { reason: `${fault}; use ${choices.map(({ id }) => id).join(', ')}` };
}
