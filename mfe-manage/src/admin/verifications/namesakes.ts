import type { GroupVerification } from '@tern/shared/contract';

type Named = Pick<GroupVerification, 'organization_id' | 'name' | 'verified_at'>;

/** An unverified group holds no name, so anyone may have taken that of the real one. */
export function namesakeWarning(group: Named, all: readonly Named[]): string | undefined {
  const others = all.filter(
    ({ organization_id, name }) =>
      organization_id !== group.organization_id && name.toLowerCase() === group.name.toLowerCase(),
  );
  if (others.length === 0) return undefined;

  return others.some(({ verified_at }) => verified_at)
    ? 'A verified group already has this name.'
    : 'Another group has this name too. Check which is the real one.';
}
