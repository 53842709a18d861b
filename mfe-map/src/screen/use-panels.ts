import { useIsMobile } from '@tern/shared/runtime';
import { LANDING_SHEET_PX, type Pin } from '@tern/shared/scene';
import type OlMap from 'ol/Map';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { useFilterDrawer, type FilterDrawerState } from '../filters/use-filter-drawer';
import { useNearMe, type NearMe } from '../near-me/use-near-me';
import type { Inset } from '../view/movement';
import { NO_INSET, panelInset } from './panel';
import { useSelection, type Selection } from './use-selection';

export interface Panels {
  selection: Selection;
  selected: Pin | undefined;
  filterDrawer: FilterDrawerState;
  nearMe: NearMe;
  /** What the open panel hides of the map. */
  inset: Inset;
  isSheetExpanded: boolean;
  /** Whether a phone's sheet covers the whole map. */
  isMapCovered: boolean;
  expandSheet: (isExpanded: boolean) => void;
  closePlatform: () => void;
}

/** Puts the keyboard on a platform's marker, or on the map if that is out of view. */
export function focusMarker(map: OlMap, { platform }: Pin): void {
  map.getTargetElement()?.focus();
  map
    .getViewport()
    ?.querySelector<HTMLElement>(`[data-platform="${platform.obs_dataset_id}"]`)
    ?.focus();
}

/** The appeal, the filters, a platform and Near me share one side of the map, in that order. */
export function usePanels(
  map: OlMap,
  pins: readonly Pin[] | undefined,
  isLanding: boolean,
): Panels {
  const isMobile = useIsMobile();
  const filterDrawer = useFilterDrawer(isLanding);
  const selection = useSelection(map, pins);
  const selected = isLanding ? undefined : selection.selected;
  const nearMe = useNearMe(
    isLanding || filterDrawer.isOpen || selected !== undefined,
    filterDrawer.giveWay,
  );
  const [isExpanded, expandSheet] = useState(false);
  const isSheetExpanded = isExpanded && isMobile && selected !== undefined;

  if (isExpanded && !selected) expandSheet(false);

  const inset = (): Inset => {
    if (isLanding) return panelInset(isMobile, LANDING_SHEET_PX);
    if (filterDrawer.isOpen) return { left: filterDrawer.widthPx, bottom: 0 };
    return selected || (nearMe.isShown && !isMobile) ? panelInset(isMobile) : NO_INSET;
  };

  const select = (pin: Pin): void => {
    filterDrawer.giveWay();
    selection.select(pin);
  };

  const closePlatform = (): void => {
    // The map is inert under an expanded sheet, and cannot take the focus until that changes.
    flushSync(() => expandSheet(false));
    if (selected) focusMarker(map, selected);
    selection.clear();
  };

  return {
    selection: { ...selection, select },
    selected,
    filterDrawer,
    nearMe,
    inset: inset(),
    isSheetExpanded,
    isMapCovered: isSheetExpanded || (isMobile && (filterDrawer.isOpen || nearMe.isShown)),
    expandSheet,
    closePlatform,
  };
}
