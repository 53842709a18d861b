import { GROUP_ROLES, ROLE_LABELS } from '@tern/shared/domain';
import type { ReactElement } from 'react';

export function RoleOptions(): ReactElement[] {
  return GROUP_ROLES.map((role) => (
    <option key={role} value={role}>
      {ROLE_LABELS[role]}
    </option>
  ));
}
