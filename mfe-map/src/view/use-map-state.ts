import { useBrand, useLocation, useNavigate } from '@tern/shared/runtime';
import { useMemo } from 'react';
import { formatMapState, parseMapState, type MapState } from './map-state';
import { withParameters, type ParameterChanges } from './map-url';

export interface ChangeOptions {
  /** Leaves no step for Back. For what changes continuously, such as a slider. */
  replace?: boolean;
  /** Other parameters to set in the same step, or to remove by null. */
  parameters?: ParameterChanges;
}

export interface MapStateHandle extends MapState {
  /** The whole query, for a feature that keeps parameters of its own. */
  query: URLSearchParams;
  change: (changes: Partial<MapState>, options?: ChangeOptions) => void;
  setParameters: (parameters: ParameterChanges, options?: Pick<ChangeOptions, 'replace'>) => void;
}

/** The map's state, which lives in its address. A change keeps every parameter it does not name. */
export function useMapState(): MapStateHandle {
  const navigate = useNavigate();
  const { search } = useLocation();
  const { switches } = useBrand();

  const query = useMemo(() => new URLSearchParams(search), [search]);
  // Moving the map changes the address too, and must not look like a change of filters.
  const canonical = withParameters('', formatMapState(parseMapState(search))).split('?')[1] ?? '';
  const state = useMemo(() => parseMapState(canonical), [canonical]);
  const isSwitchedOff =
    (state.overlay === 'omics' && !switches.omics) ||
    (state.overlay === 'bathy' && !switches.bathymetry);

  // These read the address itself: React learns of it a moment later, and two changes may be closer.
  const setParameters: MapStateHandle['setParameters'] = (parameters, { replace } = {}) => {
    const address = withParameters(location.search, parameters);

    if (address !== location.pathname + location.search) void navigate(address, { replace });
  };

  const change: MapStateHandle['change'] = (changes, { parameters, replace } = {}) => {
    const changed = formatMapState({ ...parseMapState(location.search), ...changes });

    setParameters({ ...changed, ...parameters }, { replace });
  };

  return { ...state, overlay: isSwitchedOff ? null : state.overlay, query, change, setParameters };
}
