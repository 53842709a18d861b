import {
  MARKER_READINGS,
  PICKED_READINGS,
  overlayReading,
  shownReading,
  type MarkerReading,
} from '@tern/shared/scene';
import { Box, Segmented } from '@tern/shared/ui';
import { Navigation, Thermometer, Waves, Wind, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { useMapState } from '../view/use-map-state';

const ICONS: Record<MarkerReading, LucideIcon> = {
  water: Thermometer,
  wind: Wind,
  wave: Waves,
  current: Navigation,
};

/** Chooses the number on the markers. The overlay's own reading is always among the choices. */
export function ReadingPicker(): ReactElement {
  const { query, overlay, setParameters } = useMapState();
  const usual = overlayReading(overlay);
  const readings = [...new Set([...PICKED_READINGS, usual])];

  return (
    <Segmented
      label="Reading on the markers"
      bg="card"
      boxShadow="floating"
      css={{ '& label': { px: { base: 2, md: 3 }, fontSize: '13px' } }}
      value={shownReading(query.get('reading'), overlay)}
      onChange={(reading) => setParameters({ reading: reading === usual ? null : reading })}
      options={readings.map((value) => {
        const Icon = ICONS[value];

        return {
          value,
          label: (
            <>
              <Box as={Icon} boxSize="15px" pointerEvents="none" />
              {MARKER_READINGS[value].label}
            </>
          ),
        };
      })}
    />
  );
}
