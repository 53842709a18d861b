import { pillSize, type Cluster } from '@tern/shared/scene';
import { apply } from 'ol/transform';
import type OlMap from 'ol/Map';
import type MapEvent from 'ol/MapEvent';
import { useLayoutEffect, useRef, type RefObject } from 'react';
import { handFocusBack, markerBox } from './marker';

type Frame = NonNullable<MapEvent['frameState']>;

/** Where the sheet's corner is, in whole pixels east and south of the projection's origin. */
interface Layout {
  resolution: number;
  left: number;
  top: number;
}

function layOut(pills: HTMLElement[], clusters: readonly Cluster[], frame: Frame): Layout {
  const { resolution, center } = frame.viewState;
  const [east = 0, north = 0] = center;
  const left = Math.round(east / resolution);
  const top = Math.round(-north / resolution);

  clusters.forEach(({ lead, others, isSelected }, index) => {
    const { width, height } = pillSize(lead, others.length, isSelected);
    const x = Math.round(lead.x / resolution - width / 2) - left;
    const y = Math.round(-lead.y / resolution - height / 2) - top;

    pills[index]?.style.setProperty('transform', `translate(${x}px, ${y}px)`);
  });

  return { resolution, left, top };
}

/** A hidden marker is also out of the keyboard's way. */
function hideThoseOutOfView(map: OlMap, pills: HTMLElement[], clusters: readonly Cluster[]): void {
  clusters.forEach((cluster, index) => {
    const pill = pills[index];
    const visibility = markerBox(map, cluster) ? 'visible' : 'hidden';
    if (!pill || pill.style.visibility === visibility) return;

    if (visibility === 'hidden') handFocusBack(map, pill);
    pill.style.visibility = visibility;
  });
}

/**
 * Moves the markers outside React, in the very frame in which the map moves. They lie on one
 * sheet, in the order of the clusters, so a pan slides the sheet and only a zoom moves each.
 */
export function usePlacement(
  map: OlMap,
  clusters: readonly Cluster[],
): RefObject<HTMLDivElement | null> {
  const sheetRef = useRef<HTMLDivElement>(null);
  const lastFrame = useRef<Frame>(null);

  useLayoutEffect(() => {
    const sheet = sheetRef.current;
    if (!sheet) return;

    const pills = [...sheet.querySelectorAll('button')];
    let layout: Layout | undefined;

    const place = (frame: Frame): void => {
      if (layout?.resolution !== frame.viewState.resolution)
        layout = layOut(pills, clusters, frame);

      const { resolution, left, top } = layout;
      const corner = [left * resolution, -top * resolution];
      const [x = 0, y = 0] = apply(frame.coordinateToPixelTransform, corner);

      sheet.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
      hideThoseOutOfView(map, pills, clusters);
    };

    const onFrame = ({ frameState }: MapEvent): void => {
      lastFrame.current = frameState;
      if (frameState) place(frameState);
    };

    if (lastFrame.current) place(lastFrame.current);
    map.on('postrender', onFrame);
    // The names on the base map make way for the markers.
    map.render();

    return () => map.un('postrender', onFrame);
  }, [map, clusters]);

  return sheetRef;
}
