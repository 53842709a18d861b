import { membershipsQuery, useUser } from '@tern/shared/api';
import { activeRole, isPendingMember, type GroupRoleName } from '@tern/shared/domain';
import { useQuery, useSessionStatus } from '@tern/shared/runtime';

export interface OwnMembership {
  role: GroupRoleName | null;
  isPending: boolean;
  /** True of a site admin too. */
  isAdmin: boolean;
  isLoading: boolean;
  /** Set only while nothing is known. */
  error: Error | null;
  retry: () => void;
}

/** Where the person at this page stands in a group. */
export function useMembership(organizationId: number): OwnMembership {
  const status = useSessionStatus();
  const user = useUser();
  const { data, error, isLoading, refetch } = useQuery({
    ...membershipsQuery(),
    enabled: user !== undefined,
  });
  const own = user && data?.find((one) => one.organization_id === organizationId);
  const role = activeRole(own);

  return {
    role,
    isPending: isPendingMember(own),
    isAdmin: role === 'admin' || user?.role === 'admin',
    isLoading: status === 'checking' || isLoading,
    error: user && !data ? error : null,
    retry: () => void refetch(),
  };
}
