import { membershipsQuery, useUser } from '@tern/shared/api';
import type { PlatformMarker } from '@tern/shared/contract';
import { useFavorites } from '@tern/shared/platform';
import {
  useBrand,
  useLocation,
  useQuery,
  useSessionStatus,
  type UseQueryResult,
} from '@tern/shared/runtime';
import { useMemo } from 'react';
import { MY_PLATFORMS_TAB, buildTabs, type Tab } from './tabs';

export interface Tabs {
  tabs: Tab[];
  current: Tab;
  /** Set while the address asks for My Platforms, and the viewer's groups are not yet known. */
  awaited?: UseQueryResult;
}

export function useTabs(markers: readonly PlatformMarker[]): Tabs {
  const brand = useBrand();
  const { hash } = useLocation();
  const nicknames = useFavorites();
  const status = useSessionStatus();
  const role = useUser()?.role;
  const groups = useQuery({ ...membershipsQuery(), enabled: status === 'signed-in' });
  const memberships = status === 'signed-in' ? groups.data : undefined;

  const { tabs, usual } = useMemo(
    () => buildTabs(markers, brand, { nicknames, role, memberships: memberships ?? [] }),
    [markers, brand, nicknames, role, memberships],
  );
  const asked = tabs.find(({ key }) => hash === `#${key}`);
  const isAwaiting =
    hash === `#${MY_PLATFORMS_TAB}` && !asked && status !== 'signed-out' && !memberships;

  return { tabs, current: asked ?? usual, awaited: isAwaiting ? groups : undefined };
}
