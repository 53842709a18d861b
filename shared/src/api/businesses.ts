import type { FeaturedBusiness } from '@tern/shared/contract';
import { publicQuery, useQuery, useSwitch } from '@tern/shared/runtime';

/** Today's. None while they load, if they fail to, or if the brand shows no sponsors. */
export function useFeaturedBusinesses(): FeaturedBusiness[] {
  const enabled = useSwitch('sponsors');
  const { data = [] } = useQuery({
    ...publicQuery<FeaturedBusiness[]>('v1/featured-businesses'),
    enabled,
    staleTime: 300_000,
  });

  return enabled ? data : [];
}
