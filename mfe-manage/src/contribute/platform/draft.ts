import type { NewPlatformRequest } from '@tern/shared/contract';
import { readPosition, type PlatformType, type PositionText } from '@tern/shared/domain';
import { hasFaults, type Faults } from '../faults';

export const LABELS = {
  organization_id: 'Group',
  platform_name: 'Platform Name',
  org_platform_id: 'Platform ID',
};
export type Field = keyof typeof LABELS;

export const STARTS = {
  none: {
    label: 'Not deployed yet',
    hint: 'It shows as Inactive until you deploy it, with any date.',
  },
  activated: {
    label: 'Deployed',
    hint: 'It is on station now, and its readings are real conditions.',
  },
  testing: {
    label: 'Testing',
    hint: 'Only your group sees the readings that it sends until you deploy it.',
  },
};

export interface Draft extends Record<Field, string> {
  platform_type: PlatformType;
  start: keyof typeof STARTS;
  position: PositionText;
}

/** 'Baie du Doré #2' becomes 'baie-du-dore-2'. */
export function suggestId(name: string): string {
  const plain = name
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();

  return (plain.match(/[a-z\d]+/g) ?? []).join('-').slice(0, 64);
}

/** Only what is missing. The server judges the rest. */
export function findFaults(draft: Draft): Faults<Field> {
  return Object.fromEntries(
    Object.entries(LABELS)
      .filter(([field]) => !draft[field as Field].trim())
      .map(([field, label]) => [field, `${label} is required`]),
  );
}

export function toRequest(draft: Draft): NewPlatformRequest | null {
  const position = readPosition(draft.position);
  if (!position || hasFaults(findFaults(draft))) return null;

  return {
    organization_id: Number(draft.organization_id),
    org_platform_id: draft.org_platform_id.trim(),
    platform_name: draft.platform_name.trim(),
    platform_type: draft.platform_type,
    platform_event: draft.start === 'none' ? null : draft.start,
    ...position,
  };
}
