import { formatAge, icePlace } from '@tern/shared/domain';
import { useIceWords } from '@tern/shared/platform';
import { useClock } from '@tern/shared/runtime';
import { Flex, Span, chakra } from '@tern/shared/ui';
import { Snowflake } from 'lucide-react';
import type OlMap from 'ol/Map';
import Overlay from 'ol/Overlay';
import { useEffect, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import type { Pile } from './piles';

const TAIL_PX = 7;

/** A flag with a tail, so that nobody takes it for a platform's pill. */
const Flag = chakra('button', {
  base: {
    position: 'relative',
    display: 'block',
    px: 2,
    py: 1,
    bg: 'ink',
    color: 'card',
    borderRadius: '7px',
    boxShadow: '0 0 0 1.5px white, 0 2px 5px #10283A55',
    lineHeight: 1.1,
    whiteSpace: 'nowrap',
    cursor: 'pointer',
    outlineOffset: '3px',
    _expanded: { boxShadow: '0 0 0 2px white, 0 0 0 5px var(--tern-colors-accent)' },
    // The area that takes a tap is 44 px high.
    _before: { content: '""', position: 'absolute', inset: '-4px' },
    _after: {
      content: '""',
      position: 'absolute',
      top: '100%',
      left: `calc(50% - ${TAIL_PX}px)`,
      border: `${TAIL_PX}px solid transparent`,
      borderTopColor: 'ink',
      borderBottomWidth: 0,
    },
  },
});

export interface IceMarkerProps {
  map: OlMap;
  pile: Pile;
  isOpen: boolean;
  onChoose: (marker: HTMLElement) => void;
}

/** Shows the newest report of its pile. */
export function IceMarker({ map, pile, isOpen, onChoose }: IceMarkerProps): ReactElement {
  const { nowSeconds } = useClock();
  const [element] = useState(() => document.createElement('div'));
  const [newest, ...others] = pile.reports;
  const [x = 0, y = 0] = pile.coordinate;
  const { thickness } = useIceWords()(newest);
  const age = formatAge(Date.parse(newest.obs_timestamp) / 1000, nowSeconds);
  const more = others.length > 0 ? `, and ${others.length} more` : '';

  useEffect(() => {
    const overlay = new Overlay({
      element,
      position: [x, y],
      positioning: 'bottom-center',
      offset: [0, -TAIL_PX],
      insertFirst: false,
    });

    map.addOverlay(overlay);
    return () => void map.removeOverlay(overlay);
  }, [map, element, x, y]);

  return createPortal(
    <Flag
      type="button"
      aria-label={`Volunteer ice report: ${thickness}, ${age}. ${icePlace(newest)}${more}`}
      aria-haspopup="dialog"
      aria-expanded={isOpen}
      onClick={({ currentTarget }) => onChoose(currentTarget)}
    >
      <Flex as="span" alignItems="center" justifyContent="center" gap={1} fontSize="14px">
        <Snowflake size={13} />
        <b>{thickness}</b>
        {others.length > 0 && <Span textStyle="fine">+{others.length}</Span>}
      </Flex>
      <Span display="block" textStyle="fine">
        {age}
      </Span>
    </Flag>,
    element,
  );
}
