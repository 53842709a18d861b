import {
  CLOSEST_CLUSTER_ZOOM,
  membersOf,
  partsOnZoom,
  type Cluster,
  type Pin,
} from '@tern/shared/scene';
import type OlMap from 'ol/Map';
import { useState } from 'react';
import { cameraOf, framing, moveTo, openArea } from '../view/movement';

export interface ClusterChoice {
  /** The cluster whose platforms are being listed. */
  listed: Cluster | undefined;
  choose: (cluster: Cluster) => void;
  closeList: () => void;
}

/** A click opens a lone platform, zooms in on a cluster, or lists one that zooming would not part. */
export function useClusterChoice(
  map: OlMap,
  clusters: readonly Cluster[],
  select: (pin: Pin) => void,
): ClusterChoice {
  const [listedId, setListedId] = useState<number | null>(null);
  const listed = clusters.find(
    ({ lead, others }) => lead.platform.obs_dataset_id === listedId && others.length > 0,
  );

  // A list whose cluster has gone must not come back with it.
  if (listedId !== null && !listed) setListedId(null);

  const choose = (cluster: Cluster): void => {
    const { zoom } = cameraOf(map);

    setListedId(null);
    if (cluster.others.length === 0) return select(cluster.lead);
    if (!partsOnZoom(cluster, zoom)) return setListedId(cluster.lead.platform.obs_dataset_id);

    const close = framing(
      membersOf(cluster).map((pin) => pin.platform),
      openArea(map),
    );
    moveTo(map, { ...close, zoom: Math.min(CLOSEST_CLUSTER_ZOOM, Math.max(close.zoom, zoom + 1)) });
  };

  return { listed, choose, closeList: () => setListedId(null) };
}
