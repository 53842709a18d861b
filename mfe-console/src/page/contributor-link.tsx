import { membershipsQuery, useUser } from '@tern/shared/api';
import { activeRole } from '@tern/shared/domain';
import { RouterLink, useQuery } from '@tern/shared/runtime';
import { Button } from '@tern/shared/ui';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';

/** Shows only to someone who may add to some group. */
export function ContributorLink({ to, label }: { to: string; label: string }): ReactElement | null {
  const user = useUser();
  const { data } = useQuery({ ...membershipsQuery(), enabled: user !== undefined });
  const roles = user ? [user.role, ...(data ?? []).map(activeRole)] : [];
  if (!roles.includes('admin') && !roles.includes('contributor')) return null;

  return (
    <Button asChild>
      <RouterLink to={to}>
        <Plus size={16} /> {label}
      </RouterLink>
    </Button>
  );
}
