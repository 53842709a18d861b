import { useBrand, useSite } from '@tern/shared/runtime';
import type BaseLayer from 'ol/layer/Base';
import type OlMap from 'ol/Map';
import { useEffect, useEffectEvent, useState } from 'react';
import { showBuiltInMap } from './built-in-map';
import type { Obstacle } from './place-labels';

const BUILT_IN_CREDIT = 'Natural Earth · GeoNames (CC BY)';

export interface BaseMapState {
  /** The data's makers, as plain text. */
  credit: string;
  /** False when a style has replaced the built-in map, and with it the shading. */
  isBuiltIn: boolean;
  /** Whether the lakes, which come first, are on the map. */
  hasLakes: boolean;
  /** Whether the layers of the first view are on the map. */
  isLoaded: boolean;
  hasFailed: boolean;
  retry: () => void;
}

/** A style's credits are HTML from another site, so only their text is kept. */
function creditOf(map: OlMap): string {
  const credits = new Set(map.getAllLayers().flatMap((layer) => layer.getAttributions()));

  return new DOMParser().parseFromString([...credits].join(' · '), 'text/html').body.textContent;
}

/**
 * Puts the base map under a map: the operator's style if there is one, and otherwise, or if that
 * fails, the built-in one. Its names keep clear of `obstacles`, which is asked on every frame.
 */
export function useBaseMap(map: OlMap, obstacles: () => readonly Obstacle[]): BaseMapState {
  const brand = useBrand();
  const { mapStyleUrl } = useSite();
  const [attempt, setAttempt] = useState(0);
  const [failedAttempt, setFailedAttempt] = useState<number | null>(null);
  const [hasStyleFailed, setHasStyleFailed] = useState(false);
  const [hasLakes, setHasLakes] = useState(false);
  const [isLoaded, setLoaded] = useState(false);
  const [styleCredit, setStyleCredit] = useState('');
  const currentObstacles = useEffectEvent(obstacles);
  const styleUrl = hasStyleFailed ? null : mapStyleUrl;

  useEffect(() => {
    if (styleUrl) return;

    return showBuiltInMap(map, {
      brand,
      obstacles: () => currentObstacles(),
      onLakes: () => setHasLakes(true),
      onLoad: () => setLoaded(true),
      onError: () => setFailedAttempt(attempt),
    });
  }, [map, brand, styleUrl, attempt]);

  useEffect(() => {
    if (!styleUrl) return;

    const readCredit = (): void => setStyleCredit(creditOf(map));
    const shown = import('./styled-map')
      .then(({ loadStyledMap }) => loadStyledMap(styleUrl))
      .then((group): BaseLayer => {
        map.getLayers().insertAt(0, group);
        readCredit();
        setLoaded(true);
        return group;
      })
      .catch((error: unknown) => {
        console.error(`The map style at ${styleUrl} could not be loaded`, error);
        setHasStyleFailed(true);
      });

    map.on('moveend', readCredit);

    return () => {
      map.un('moveend', readCredit);
      void shown.then((group) => group && map.removeLayer(group));
    };
  }, [map, styleUrl]);

  return {
    credit: styleUrl ? styleCredit : BUILT_IN_CREDIT,
    isBuiltIn: !styleUrl,
    hasLakes: hasLakes || isLoaded,
    isLoaded,
    hasFailed: failedAttempt === attempt,
    retry: () => setAttempt(attempt + 1),
  };
}
