import { overlaps, type Box } from '@tern/shared/basemap';
import { StatusIcon } from '@tern/shared/platform';
import {
  DONUT_PX,
  GROUP_ICON_PX,
  SELECTED_SCALE,
  STATUS_PX,
  describePin,
  pillSize,
  readingOf,
  type Cluster,
  type PinSample,
} from '@tern/shared/scene';
import type OlMap from 'ol/Map';
import { memo, useLayoutEffect, useRef, type ReactElement } from 'react';
import { openArea } from '../view/movement';
import { DONUT_SIZE, donutArcs } from './donut-arcs';
import { FavoriteStar } from './favorite-star';
import { groupIconUrl } from './group-icon';
import { ReadingLabel } from './reading-label';

/** Further than the edge of any marker is from its middle. */
const REACH_PX = 240;

/** Where a cluster's marker is in this frame, or null if it is out of view. */
export function markerBox(map: OlMap, { lead, others, isSelected }: Cluster): Box | null {
  const pixel = map.getPixelFromCoordinate([lead.x, lead.y]) as number[] | null;
  const [x = 0, y = 0] = pixel ?? [];
  const area = openArea(map);
  if (!pixel || !overlaps(area, { x, y, width: REACH_PX, height: REACH_PX })) return null;

  const box = { x, y, ...pillSize(lead, others.length, isSelected) };
  return overlaps(area, box) ? box : null;
}

/** Someone on the keyboard stays in the map when their marker leaves it. */
export function handFocusBack(map: OlMap, pill: Element | null): void {
  if (pill === document.activeElement) map.getTargetElement()?.focus();
}

function Donut({ sample, size }: { sample: PinSample; size: number }): ReactElement {
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${DONUT_SIZE} ${DONUT_SIZE}`}
      width={size}
      height={size}
      style={{ flexShrink: 0 }}
    >
      {donutArcs(sample.slices).map((arc) => (
        <path key={arc.d} {...arc} />
      ))}
    </svg>
  );
}

export interface MarkerProps {
  map: OlMap;
  cluster: Cluster;
  /** The id of its popup, while that is open. */
  popupId?: string;
}

/** The layer around it places it, and hears its clicks. */
export const Marker = memo(function Marker({ map, cluster, popupId }: MarkerProps): ReactElement {
  const { lead, others, isSelected } = cluster;
  const pill = useRef<HTMLButtonElement>(null);
  const reading = readingOf(lead);
  const iconUrl = groupIconUrl(lead);
  const sized = (px: number): number => Math.ceil(px * (isSelected ? SELECTED_SCALE : 1));

  useLayoutEffect(() => {
    const element = pill.current;

    return () => handFocusBack(map, element);
  }, [map]);

  return (
    <button
      ref={pill}
      type="button"
      aria-label={describePin(lead, others.length)}
      aria-current={isSelected}
      aria-describedby={popupId}
      data-platform={lead.platform.obs_dataset_id}
      style={pillSize(lead, others.length, isSelected)}
    >
      {iconUrl && (
        <img
          src={iconUrl}
          alt=""
          width={sized(GROUP_ICON_PX)}
          height={sized(GROUP_ICON_PX)}
          draggable={false}
        />
      )}
      {lead.sample ? (
        <Donut sample={lead.sample} size={sized(DONUT_PX)} />
      ) : (
        <StatusIcon status={lead.status} size={sized(STATUS_PX)} />
      )}
      {reading && <ReadingLabel reading={reading} />}
      {others.length > 0 && <small>+{others.length}</small>}
      {lead.favorite && (
        <span data-star>
          <FavoriteStar />
        </span>
      )}
    </button>
  );
});
