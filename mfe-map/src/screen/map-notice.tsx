import { isUnreachable, useStore } from '@tern/shared/runtime';
import { Button, Flex, Loading, Text } from '@tern/shared/ui';
import type { BaseMapState } from '@tern/shared/basemap';
import type { Cluster } from '@tern/shared/scene';
import type OlMap from 'ol/Map';
import type { ReactElement, ReactNode } from 'react';
import type { Filters } from '../filters/use-filters';
import type { PinsResult } from '../markers/use-pins';
import { byDistance } from '../near-me/distance';
import { cameraOf, framing, moveTo, openArea } from '../view/movement';
import { useIsDeserted } from './use-is-deserted';
import type { Selection } from './use-selection';

interface MessageProps {
  role: 'alert' | 'status';
  action?: [label: string, run: () => void];
  children: ReactNode;
}

function Message({ role, action, children }: MessageProps): ReactElement {
  return (
    <Flex
      role={role}
      layerStyle="floating"
      alignItems="center"
      gap={3}
      minH={12}
      maxW="520px"
      py={2}
      pl={4}
      pr={action ? 2 : 4}
    >
      <Text textStyle="small" overflowWrap="anywhere">
        {children}
      </Text>
      {action && (
        <Button variant="primary" onClick={action[1]}>
          {action[0]}
        </Button>
      )}
    </Flex>
  );
}

export interface MapNoticeProps {
  map: OlMap;
  clusters: readonly Cluster[];
  result: PinsResult;
  filters: Filters;
  selection: Selection;
  baseMap: BaseMapState;
}

/** Frames the nearest marker together with the place that is in view now. */
function showNearest(map: OlMap, clusters: readonly Cluster[]): void {
  const here = cameraOf(map);
  const area = openArea(map);
  const [nearest] = byDistance(
    clusters.map(({ lead }) => lead.platform),
    here,
  );
  if (!nearest) return;

  // The controls take the head and the foot of the area.
  const both = framing([here, nearest.platform], { ...area, height: area.height * 0.6 });

  map.getTargetElement()?.focus({ preventScroll: true });
  moveTo(map, { ...both, zoom: Math.min(both.zoom, here.zoom) });
}

/** The most pressing thing that the map has to say, if there is one. */
export function MapNotice(props: MapNoticeProps): ReactElement | null {
  const { map, clusters, result, filters, selection, baseMap } = props;
  const isDeserted = useIsDeserted(map, clusters);
  const isOffline = useStore(isUnreachable);

  if (result.error) {
    return (
      <Message role="alert" action={['Retry', result.retry]}>
        <b>The platforms could not be loaded.</b> {result.error.message}
      </Message>
    );
  }

  if (!result.pins || !filters.matching) return <Loading layerStyle="floating" px={4} py={3} />;

  if (filters.error) {
    return (
      <Message role="alert" action={['Retry', filters.retry]}>
        <b>Some filters could not be loaded,</b> and are not applied.
      </Message>
    );
  }

  if (selection.wantedId && !selection.selected) {
    return (
      <Message role="status" action={['Dismiss', selection.clear]}>
        <b>Platform not found.</b> No platform on the map has the ID in this link.
      </Message>
    );
  }

  if (baseMap.hasFailed && !(isOffline && baseMap.hasLakes)) {
    return (
      <Message role="alert" action={['Retry', baseMap.retry]}>
        Part of the base map could not be loaded.
      </Message>
    );
  }

  if (filters.matching.length > 0) {
    return isDeserted ? (
      <Message role="status" action={['Show Nearest', () => showNearest(map, clusters)]}>
        <b>No platforms in view.</b>
      </Message>
    ) : null;
  }

  if (result.pins.length > 0) {
    return (
      <Message role="status" action={['Clear All', filters.clear]}>
        <b>No platforms match these filters.</b>
        {filters.choices.favoritesOnly && ' Only your favorites are shown.'}
      </Message>
    );
  }

  return (
    <Message role="status">
      <b>No platforms yet.</b> They appear here as soon as they are added.
    </Message>
  );
}
