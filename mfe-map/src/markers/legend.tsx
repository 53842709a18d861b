import {
  DEPTH_RAMP,
  STATUS_LABELS,
  platformTypeGroup,
  type PlatformStatus,
} from '@tern/shared/domain';
import { StatusIcon } from '@tern/shared/platform';
import { useBrand } from '@tern/shared/runtime';
import { MARKER_READINGS, type Pin } from '@tern/shared/scene';
import { Box, Flex, chakra } from '@tern/shared/ui';
import { Clock, List, Snowflake } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useIceSwitch } from '../ice/use-ice-switch';
import { MapButton } from '../screen/map-button';
import { OUTAGE_EDGE } from '../paths/path-layer';
import { Slot } from '../screen/slots';
import { useIsCompact } from '../screen/use-is-compact';
import { useMapState } from '../view/use-map-state';
import { FavoriteStar } from './favorite-star';
import { useMarkerReading } from './use-marker-reading';

const STATUSES: PlatformStatus[] = [
  'active',
  'recovered',
  'unavailable',
  'decommissioned',
  'sampling',
];
const SHADING = `linear-gradient(90deg, ${DEPTH_RAMP.slice(0, 3).join()})`;

export interface LegendProps {
  pins: readonly Pin[];
  hasShading: boolean;
}

function Entry({ sign, children }: { sign: ReactNode; children: ReactNode }): ReactElement {
  return (
    <chakra.li display="flex" alignItems="center" gap={2}>
      <Flex minW={4} justifyContent="center" fontWeight={700}>
        {sign}
      </Flex>
      {children}
    </chakra.li>
  );
}

/** The rarer signs are explained only while some platform has them. */
function Entries({ pins }: Pick<LegendProps, 'pins'>): ReactElement {
  const { reading, unit } = useMarkerReading();
  const { markerColors } = useBrand().map;
  const { showsPaths } = useMapState();
  const [showsIce] = useIceSwitch();
  const hasPaths =
    showsPaths &&
    pins.some(({ platform }) => platformTypeGroup(platform.platform_type) === 'moving');
  const hasInactive = pins.some((pin) => pin.status === 'inactive');
  const statuses: PlatformStatus[] = hasInactive ? [...STATUSES, 'inactive'] : STATUSES;

  return (
    <chakra.section
      aria-label="Legend"
      layerStyle="floating"
      px={3.5}
      py={2.5}
      textStyle="caption"
      lineHeight="22px"
    >
      <ul>
        {statuses.map((status) => (
          <Entry key={status} sign={<StatusIcon status={status} size={13} />}>
            {STATUS_LABELS[status]}
          </Entry>
        ))}
      </ul>

      <chakra.ul mt={1.5} pt={1.5} borderTop="divider">
        {unit && <Entry sign={unit.symbol}>{MARKER_READINGS[reading].legend}</Entry>}
        <Entry sign="+4">more nearby</Entry>
        {hasPaths && (
          <Entry sign={<Box w={4} h="3px" bg={markerColors.active} />}>
            Path
            <Box
              w={4}
              h="5px"
              ml={1}
              bg={markerColors.unavailable}
              borderY={`1px solid ${OUTAGE_EDGE}`}
            />
            Outage
          </Entry>
        )}
        {showsIce && (
          <Entry
            sign={
              <Box as={Snowflake} boxSize={4} p="2px" bg="ink" color="card" borderRadius="4px" />
            }
          >
            Volunteer ice report
          </Entry>
        )}
        {pins.some((pin) => pin.favorite) && <Entry sign={<FavoriteStar />}>Favorite</Entry>}
        {pins.some((pin) => pin.reading?.isUnconfirmed) && (
          <Entry sign={<Box color="suspectInk">?</Box>}>Unconfirmed</Entry>
        )}
        {pins.some((pin) => pin.reading?.isOld) && (
          <Entry
            sign={
              <Box color="suspectInk">
                <Clock size={12} strokeWidth={2.75} />
              </Box>
            }
          >
            Old reading
          </Entry>
        )}
      </chakra.ul>
    </chakra.section>
  );
}

/** It comes and goes with the overlays, so it has a card of its own and moves no other line. */
function Shading(): ReactElement {
  return (
    <chakra.ul
      layerStyle="floating"
      flexShrink={0}
      px={3.5}
      py={2}
      textStyle="caption"
      lineHeight={1.25}
    >
      <Entry sign={<Box boxSize={3} borderRadius="3px" bg={SHADING} />}>
        <div>
          Distance from shore{' '}
          <Box textStyle="fine" color="muted">
            not depth
          </Box>
        </div>
      </Entry>
    </chakra.ul>
  );
}

/** Always open on a wide screen, and behind a button on a phone. */
export function Legend({ pins, hasShading }: LegendProps): ReactElement {
  const isCompact = useIsCompact();
  const [isOpen, setIsOpen] = useState(false);

  return (
    <>
      {isCompact && (
        <Slot name="bottomRight">
          <MapButton
            icon={List}
            label="Legend"
            compact
            aria-expanded={isOpen}
            onClick={() => setIsOpen(!isOpen)}
          />
        </Slot>
      )}
      {(isOpen || !isCompact) && (
        <Slot name="bottomLeft">
          {hasShading && <Shading />}
          <Entries pins={pins} />
        </Slot>
      )}
    </>
  );
}
