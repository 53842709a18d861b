import { overlaps, type Box } from '@tern/shared/basemap';
import { StatusIcon } from '@tern/shared/platform';
import { chakra } from '@tern/shared/ui';
import type OlMap from 'ol/Map';
import { useEffectEvent, useLayoutEffect, useRef, type ReactElement } from 'react';
import { openArea } from '../view/movement';
import type { Cluster } from './clusters';
import { FavoriteStar } from './favorite-star';
import { SELECTED_SCALE, pillSize } from './pill-size';
import { describePin } from './pins';
import { ReadingLabel } from './reading-label';

const Pill = chakra('button', {
  base: {
    position: 'absolute',
    top: 0,
    left: 0,
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'center',
    gap: '0.2em',
    bg: 'card',
    color: 'ink',
    border: '1px solid #5B7684',
    borderRadius: 'full',
    boxShadow: '0 1px 3px #10283A38',
    fontSize: '14px',
    lineHeight: 1,
    whiteSpace: 'nowrap',
    cursor: 'pointer',
    pointerEvents: 'auto',
    _hover: {
      borderColor: 'ink',
      boxShadow: '0 0 0 1px var(--tern-colors-ink), 0 2px 6px #10283A45',
    },
    // The area that takes a tap is 44 px high.
    _before: { content: '""', position: 'absolute', inset: '-10px -5px' },
    '& small': { fontSize: '0.86em', fontWeight: 600, color: 'muted' },
    '& b + small': { ml: '1px', pl: 1, borderLeft: '1px solid #C3C2B8' },
    '&[aria-current=true]': {
      '--doubt-color': 'var(--tern-colors-suspect)',
      bg: 'ink',
      color: 'card',
      borderColor: 'ink',
      boxShadow: '0 0 0 2px white, 0 0 0 5px var(--tern-colors-accent), 0 3px 10px 3px #10283A40',
      fontSize: `${14 * SELECTED_SCALE - 1}px`,
      outlineOffset: '7px',
      '& small': { color: 'card' },
      '& > svg': { bg: 'card', borderRadius: 'full', p: '1px' },
    },
  },
});

/** Where a cluster's marker is in this frame, or null before the map has drawn one. */
export function markerBox(map: OlMap, { lead, others, isSelected }: Cluster): Box | null {
  const pixel = map.getPixelFromCoordinate([lead.x, lead.y]) as number[] | null;
  const [x = 0, y = 0] = pixel ?? [];

  return pixel && { x, y, ...pillSize(lead, others.length, isSelected) };
}

/** Someone on the keyboard stays in the map when their marker leaves it. */
function handFocusBack(map: OlMap, pill: HTMLElement | null): void {
  if (pill === document.activeElement) map.getTargetElement()?.focus();
}

export interface MarkerProps {
  map: OlMap;
  cluster: Cluster;
  onClick: () => void;
}

export function Marker({ map, cluster, onClick }: MarkerProps): ReactElement {
  const { lead, others, isSelected } = cluster;
  const pill = useRef<HTMLButtonElement>(null);
  const description = describePin(lead, others.length);

  // Moved outside React, in the very frame in which the map moves.
  const place = useEffectEvent(() => {
    const box = markerBox(map, cluster);
    const isInView = box !== null && overlaps(openArea(map), box);
    if (!pill.current) return;

    if (!isInView) handFocusBack(map, pill.current);
    pill.current.style.visibility = isInView ? 'visible' : 'hidden';

    if (!isInView) return;
    pill.current.style.transform = `translate(${Math.round(box.x - box.width / 2)}px, ${Math.round(box.y - box.height / 2)}px)`;
  });

  useLayoutEffect(() => place(), [cluster]);
  useLayoutEffect(() => {
    const element = pill.current;
    const onFrame = (): void => place();

    map.on('postrender', onFrame);

    return () => {
      map.un('postrender', onFrame);
      handFocusBack(map, element);
    };
  }, [map]);

  return (
    <Pill
      ref={pill}
      type="button"
      aria-label={description}
      aria-current={isSelected}
      title={description}
      data-platform={lead.platform.obs_dataset_id}
      style={pillSize(lead, others.length, isSelected)}
      onClick={onClick}
    >
      <StatusIcon status={lead.status} size={isSelected ? 17 : 13} />
      {lead.reading && <ReadingLabel reading={lead.reading} />}
      {others.length > 0 && <small>+{others.length}</small>}
      {lead.favorite && (
        <chakra.span position="absolute" top="-9px" right="-6px">
          <FavoriteStar />
        </chakra.span>
      )}
    </Pill>
  );
}
