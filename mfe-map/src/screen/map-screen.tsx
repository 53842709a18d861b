import { MapCanvas, useBaseMap } from '@tern/shared/basemap';
import { links } from '@tern/shared/domain';
import { useLocation, useNavigate, usePageTitle } from '@tern/shared/runtime';
import { membersOf } from '@tern/shared/scene';
import { Box, chakra } from '@tern/shared/ui';
import { useState, type ReactElement } from 'react';
import { FilterBar } from '../filters/filter-bar';
import { FilterPanel } from '../filters/filter-panel';
import { useFilters } from '../filters/use-filters';
import { IceReports } from '../ice/ice-reports';
import { LandingPanel } from '../landing/landing-panel';
import { Legend } from '../markers/legend';
import { markerBox } from '../markers/marker';
import { MarkerLayer } from '../markers/marker-layer';
import { MemberList } from '../markers/member-list';
import { ReadingPicker } from '../markers/reading-picker';
import { useClusters } from '../markers/use-clusters';
import { usePins } from '../markers/use-pins';
import { NearMeButton } from '../near-me/near-me-button';
import { NearMePanel } from '../near-me/near-me-panel';
import { OriginMark } from '../near-me/origin-mark';
import { useOmicsLayer } from '../omics/use-omics-layer';
import { DeferredOverlays } from '../overlays/deferred-overlays';
import { pathBoxes } from '../paths/path-layer';
import { Paths } from '../paths/paths';
import { MapSharing } from '../share/map-sharing';
import { createMap } from '../view/create-map';
import { useMapState } from '../view/use-map-state';
import { hiddenAreas } from '../view/movement';
import { useUrlCamera } from '../view/use-url-camera';
import { DrawerPanel } from './drawer-panel';
import { MapControls, coveredBoxes } from './map-controls';
import { MapNotice } from './map-notice';
import { Slot, SlotProvider } from './slots';
import { useClusterChoice } from './use-cluster-choice';
import { useCodeAhead } from './use-code-ahead';
import { useDrawnSignal } from './use-drawn-signal';
import { useEscape } from './use-escape';
import { useFallbackCamera } from './use-fallback-camera';
import { focusMarker, usePanels } from './use-panels';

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

export function MapScreen({ isLanding }: { isLanding: boolean }): ReactElement {
  const [map] = useState(createMap);
  const { overlay } = useMapState();
  const [isWaterCovered, setIsWaterCovered] = useState(overlay !== null && overlay !== 'omics');
  const navigate = useNavigate();
  const { search } = useLocation();

  const result = usePins();
  const panels = usePanels(map, result.pins, isLanding);
  const { selection, selected, filterDrawer, nearMe, inset } = panels;
  const filters = useFilters(result.pins, selected, filterDrawer.isOpen);
  const omics = useOmicsLayer(filters.shown);
  const { pins = [] } = omics;
  const clusters = useClusters(map, omics.pins, selected?.platform.obs_dataset_id);
  const { listed, choose, closeList } = useClusterChoice(map, clusters, selection.select);

  usePageTitle(selected?.platform.platform_name);
  useUrlCamera(map, useFallbackCamera(isLanding, selected, inset), inset);

  const baseMap = useBaseMap(map, () => [
    ...clusters.flatMap((cluster) => markerBox(map, cluster) ?? []),
    ...coveredBoxes(map),
    ...hiddenAreas(map),
    ...pathBoxes(map),
  ]);

  const isDrawn = omics.pins !== undefined && baseMap.hasLakes;

  useDrawnSignal(map, isDrawn);
  useCodeAhead(isDrawn);

  const dismissList = (): void => {
    if (listed) focusMarker(map, listed.lead);
    closeList();
  };

  useEscape(() => {
    if (listed) dismissList();
    else if (filterDrawer.isOpen) filterDrawer.close();
    else if (selected) panels.closePlatform();
    else if (nearMe.isShown) nearMe.close();
    else if (isLanding) void navigate(links.map() + search);
  });

  return (
    <Box position="absolute" inset={0} overflow="clip">
      <chakra.h1 srOnly>Map of observing platforms</chakra.h1>

      {isLanding && <LandingPanel />}

      {filterDrawer.isOpen && (
        <FilterPanel map={map} pins={result.pins ?? []} filters={filters} drawer={filterDrawer} />
      )}

      {selected && !filterDrawer.isOpen && (
        <DrawerPanel
          pin={pins.find(({ platform }) => platform === selected.platform) ?? selected}
          pins={pins}
          isExpanded={panels.isSheetExpanded}
          onExpand={panels.expandSheet}
          onSelect={selection.select}
          onClose={panels.closePlatform}
        />
      )}

      {nearMe.isOpen && (
        <NearMePanel
          map={map}
          nearMe={nearMe}
          all={result}
          shown={pins}
          onSelect={selection.select}
        />
      )}

      <div inert={panels.isMapCovered}>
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
              <MapNotice
                map={map}
                clusters={clusters}
                result={result}
                filters={filters}
                selection={selection}
                baseMap={baseMap}
              />
            )}
          </MapControls>

          <FilterBar filters={filters} drawer={filterDrawer} />
          <Legend pins={pins} hasShading={baseMap.isBuiltIn && !isWaterCovered} />
          <Slot name="topLeft">
            <ReadingPicker />
            <Paths map={map} pins={pins} />
          </Slot>
          {!isLanding && <NearMeButton nearMe={nearMe} />}
          <IceReports map={map} />
          {omics.layer}
          <DeferredOverlays
            map={map}
            inset={inset}
            hasPlatforms={result.pins !== undefined}
            hasBaseMapFailed={baseMap.hasFailed}
            onCover={setIsWaterCovered}
          />
          <MapSharing map={map} open={selected?.platform} />
        </SlotProvider>

        <MapCanvas
          map={map}
          role="region"
          aria-label="Map. Arrow keys move it, plus and minus zoom, and Enter gives the forecast at its center."
          tabIndex={0}
          zIndex={0}
          touchAction="none"
          _focusVisible={MAP_FOCUS}
        />
        <MarkerLayer map={map} clusters={clusters} onChoose={choose} />
        <OriginMark map={map} nearMe={nearMe} />
      </div>
    </Box>
  );
}
