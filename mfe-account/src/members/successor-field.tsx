import type { Member } from '@tern/shared/contract';
import { Notice } from '@tern/shared/ui';
import { SelectField } from '@tern/shared/ui/fields';
import type { ReactElement } from 'react';
import { arrangeMembers } from './arrange';

export interface SuccessorFieldProps {
  candidates: readonly Member[];
  /** A `user_organization_id`, or '' before one is chosen. */
  value: string;
  onChange: (value: string) => void;
  isMissing: boolean;
}

/** Two members may share a name. */
function describe({ name, user, organization_role }: Member): string {
  const { email } = user.user_metadata;
  const notes = [
    email !== name && email,
    organization_role === 'admin' && 'already an administrator',
  ];

  return [name, ...notes.filter(Boolean)].join(' · ');
}

export function SuccessorField({
  candidates,
  isMissing,
  ...field
}: SuccessorFieldProps): ReactElement {
  if (candidates.length === 0) {
    return (
      <Notice>
        A group always keeps one administrator, and there is no other member to take your place.
        Someone else must join first.
      </Notice>
    );
  }

  return (
    <SelectField
      label="New administrator"
      hint="A group always keeps one. Choose who takes your place."
      error={isMissing ? 'Choose a new administrator' : null}
      {...field}
    >
      <option value="">Choose a member</option>
      {arrangeMembers(candidates, '', 'permission_desc').map((member) => (
        <option key={member.user_organization_id} value={member.user_organization_id}>
          {describe(member)}
        </option>
      ))}
    </SelectField>
  );
}
