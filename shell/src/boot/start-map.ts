import { parameterConfigurationsQuery, platformMarkersQuery } from '@tern/shared/api';
import type { QueryClient } from '@tern/shared/runtime';
import { preloadArea } from '../remotes/remote-area';

/** Asks for the map's data and code at once. Rendering would ask for one, and only then the other. */
export function startMap(client: QueryClient): Promise<void> {
  void client.prefetchQuery(platformMarkersQuery());
  void client.prefetchQuery(parameterConfigurationsQuery());

  return preloadArea('mfe-map');
}
