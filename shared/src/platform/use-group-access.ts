import { membershipsQuery, useUser } from '@tern/shared/api';
import { useQuery } from '@tern/shared/runtime';

/** What a user may do with a group's platforms. A site admin may do it all. The server checks too. */
export interface GroupAccess {
  /** See the management console, hidden parameters and testing data. */
  canView: boolean;
  /** Add data and keys, flag bad data, record deployments and post messages. */
  canContribute: boolean;
  /** Edit a platform's information, visibility and sharing. */
  canAdminister: boolean;
}

/** Nothing is allowed until the user's groups have loaded. */
export function useGroupAccess(organizationId: number): GroupAccess {
  const user = useUser();
  const { data } = useQuery({
    ...membershipsQuery(),
    enabled: user !== undefined,
    refetchOnMount: false,
  });
  const held = data?.find((one) => one.organization_id === organizationId && !one.deleted_at);
  const role = user?.role === 'admin' ? 'admin' : user && held?.organization_role;

  return {
    canView: Boolean(role),
    canContribute: role === 'contributor' || role === 'admin',
    canAdminister: role === 'admin',
  };
}
