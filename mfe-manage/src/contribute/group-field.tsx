import type { Organization } from '@tern/shared/contract';
import { useSearchParams } from '@tern/shared/runtime';
import { SelectField } from '@tern/shared/ui/fields';
import type { ReactElement } from 'react';

/** The id of the group that the address names, or of the only one. Otherwise empty. */
export function useFirstGroup(groups: readonly Organization[]): string {
  const [query] = useSearchParams();
  const ids = groups.map(({ organization_id }) => String(organization_id));

  return ids.find((id) => ids.length === 1 || id === query.get('group')) ?? '';
}

export interface GroupFieldProps {
  groups: readonly Organization[];
  value: string;
  error?: string;
  onChange: (value: string) => void;
}

export function GroupField({ groups, ...field }: GroupFieldProps): ReactElement {
  const chosen = groups.find(({ organization_id }) => String(organization_id) === field.value);
  const hint =
    chosen?.verified === false &&
    'Only its members see what you add, until a site admin verifies this group.';

  return (
    <SelectField label="Group" hint={hint} aria-required {...field}>
      {!chosen && <option value="">Choose</option>}
      {groups.map(({ organization_id: id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
