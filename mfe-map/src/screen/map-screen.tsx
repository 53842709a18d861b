import { MapCanvas, useBaseMap } from '@tern/shared/basemap';
import { links } from '@tern/shared/domain';
import { useIsMobile, useNavigate, usePageTitle } from '@tern/shared/runtime';
import { Box, chakra } from '@tern/shared/ui';
import type OlMap from 'ol/Map';
import { useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { LandingPanel } from '../landing/landing-panel';
import { membersOf } from '../markers/clusters';
import { Legend } from '../markers/legend';
import { markerBox } from '../markers/marker';
import { MarkerLayer } from '../markers/marker-layer';
import { MemberList } from '../markers/member-list';
import type { Pin } from '../markers/pins';
import { ReadingPicker } from '../markers/reading-picker';
import { useClusters } from '../markers/use-clusters';
import { usePins } from '../markers/use-pins';
import { Paths } from '../paths/paths';
import { createMap } from '../view/create-map';
import { useUrlCamera } from '../view/use-url-camera';
import { DrawerPanel } from './drawer-panel';
import { MapControls, coveredBoxes } from './map-controls';
import { MapNotice } from './map-notice';
import { LANDING_SHEET_PX, NO_INSET, panelInset } from './panel';
import { Slot, SlotProvider } from './slots';
import { useClusterChoice } from './use-cluster-choice';
import { useEscape } from './use-escape';
import { useFallbackCamera } from './use-fallback-camera';
import { useSelection } from './use-selection';

/** The canvas would cover an outline, so the ring is drawn on top of it. */
const MAP_FOCUS = {
  outline: 'none',
  _after: {
    content: '""',
    position: 'absolute',
    inset: 0,
    border: '2px solid',
    borderColor: 'primary',
    pointerEvents: 'none',
  },
} as const;

/** Puts the keyboard on a platform's marker, or on the map if that is out of view. */
function focusMarker(map: OlMap, { platform }: Pin): void {
  map.getTargetElement()?.focus();
  map
    .getViewport()
    ?.querySelector<HTMLElement>(`[data-platform="${platform.obs_dataset_id}"]`)
    ?.focus();
}

export function MapScreen({ isLanding }: { isLanding: boolean }): ReactElement {
  const [map] = useState(createMap);
  const navigate = useNavigate();
  const isMobile = useIsMobile();

  const result = usePins();
  const { pins = [] } = result;
  const selection = useSelection(map, result.pins);
  const selected = isLanding ? undefined : selection.selected;
  const clusters = useClusters(map, result.pins, selected?.platform.obs_dataset_id);
  const { listed, choose, closeList } = useClusterChoice(map, clusters, selection.select);

  const [isExpanded, setIsExpanded] = useState(false);
  const isSheetExpanded = isExpanded && isMobile && selected !== undefined;
  const inset =
    selected || isLanding
      ? panelInset(isMobile, isLanding ? LANDING_SHEET_PX : undefined)
      : NO_INSET;

  if (isExpanded && !selected) setIsExpanded(false);

  usePageTitle(selected?.platform.platform_name);
  useUrlCamera(map, useFallbackCamera(isLanding, selected), inset);

  const baseMap = useBaseMap(map, () => [
    ...clusters.flatMap((cluster) => markerBox(map, cluster) ?? []),
    ...coveredBoxes(map),
  ]);

  const dismissList = (): void => {
    if (listed) focusMarker(map, listed.lead);
    closeList();
  };

  const closeDrawer = (): void => {
    // The map is inert under an expanded sheet, and cannot take the focus until that changes.
    flushSync(() => setIsExpanded(false));
    if (selected) focusMarker(map, selected);
    selection.clear();
  };

  useEscape(() => {
    if (listed) dismissList();
    else if (selected) closeDrawer();
    else if (isLanding) void navigate(links.map());
  });

  return (
    <Box position="absolute" inset={0} overflow="clip">
      <chakra.h1 srOnly>Map of observing platforms</chakra.h1>

      {isLanding && <LandingPanel />}

      {selected && (
        <DrawerPanel
          pin={selected}
          pins={pins}
          isExpanded={isSheetExpanded}
          onExpand={setIsExpanded}
          onSelect={selection.select}
          onClose={closeDrawer}
        />
      )}

      <div inert={isSheetExpanded}>
        <SlotProvider>
          <MapControls map={map} inset={inset} credit={baseMap.credit}>
            {listed ? (
              <MemberList
                key={listed.lead.platform.obs_dataset_id}
                pins={membersOf(listed)}
                onChoose={(pin) => {
                  dismissList();
                  selection.select(pin);
                }}
                onClose={dismissList}
              />
            ) : (
              <MapNotice result={result} selection={selection} baseMap={baseMap} />
            )}
          </MapControls>

          <Legend pins={pins} hasShading={baseMap.isBuiltIn} />
          <Slot name="topLeft">
            <ReadingPicker />
            <Paths map={map} pins={pins} />
          </Slot>
        </SlotProvider>

        <MapCanvas
          map={map}
          role="region"
          aria-label="Map. Arrow keys move it, and plus and minus zoom."
          tabIndex={0}
          zIndex={0}
          touchAction="none"
          _focusVisible={MAP_FOCUS}
        />
        <MarkerLayer map={map} clusters={clusters} onChoose={choose} />
      </div>
    </Box>
  );
}
