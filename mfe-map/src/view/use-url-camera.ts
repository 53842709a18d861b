import { links } from '@tern/shared/domain';
import { useLocation, useNavigate } from '@tern/shared/runtime';
import { formatCoords, parseCoords, type Camera } from '@tern/shared/scene';
import type OlMap from 'ol/Map';
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { withParameters } from './map-url';
import { cameraOf, moveTo, type Inset } from './movement';

const DEBOUNCE_MS = 100;

/**
 * Keeps the map and the URL's `coords` in step, both ways. Without `coords` the map looks through
 * `fallback`. Moving replaces the history entry, so that Back is not a list of every drag.
 */
export function useUrlCamera(map: OlMap, fallback: Camera, { left, bottom }: Inset): void {
  const navigate = useNavigate();
  const here = useLocation();
  const { pathname, search } = here;
  const wanted = parseCoords(new URLSearchParams(search).get('coords')) ?? fallback;
  const wantedCoords = formatCoords(wanted);
  const justWritten = useRef<string>(null);

  const follow = useEffectEvent(() => {
    // The person may already be dragging again, and must not be pulled back.
    if (justWritten.current !== wantedCoords) moveTo(map, wanted);
    justWritten.current = null;
  });

  useLayoutEffect(() => {
    Object.assign(map.getView(), { padding: [0, 0, bottom, left] });
    follow();
  }, [map, wantedCoords, left, bottom]);

  const write = useEffectEvent(() => {
    const coords = formatCoords(cameraOf(map));
    // The address changes a moment before React learns of it, and that change must stand.
    const isCurrent = location.pathname === pathname && location.search === search;

    if (!isCurrent || pathname !== links.map()) return;
    if (coords === wantedCoords || map.getView().getAnimating()) return;

    justWritten.current = coords;
    void navigate(withParameters(search, { coords }), {
      replace: true,
      state: here.state as unknown,
    });
  });

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const writeSoon = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => write(), DEBOUNCE_MS);
    };

    map.on('moveend', writeSoon);

    return () => {
      map.un('moveend', writeSoon);
      clearTimeout(timer);
    };
  }, [map]);
}
