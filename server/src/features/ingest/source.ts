import type { Unit } from '@tern/shared/domain';
import { findParameterKind, readUnit, type ParameterKind } from '../parameters';
import { quoted, Refusal } from './refusal';

/** What a reading measures, and the unit that it was sent in. */
export interface Source {
  kind: ParameterKind;
  unit: Unit;
}

export function readSource(standardName: string, spelling?: string | null): Source | Refusal {
  const kind = findParameterKind(standardName);

  if (!kind) {
    return new Refusal(
      `standard_name ${quoted(standardName)} is not known; v1/parameter-configurations lists the names`,
    );
  }

  const canonicalId = kind.configuration.canonical_unit_id;
  const sent = spelling?.trim() || canonicalId;
  const unit = readUnit(sent, canonicalId);

  return 'reason' in unit ? new Refusal(`unit ${quoted(sent)} ${unit.reason}`) : { kind, unit };
}
