import { Button, Stack } from '@tern/shared/ui';
import { Minus, Plus } from 'lucide-react';
import type OlMap from 'ol/Map';
import type { ReactElement } from 'react';
import { zoomBy } from './movement';

export function ZoomButtons({ map }: { map: OlMap }): ReactElement {
  return (
    <Stack layerStyle="floating" borderRadius="control">
      <Button variant="ghost" shape="icon" aria-label="Zoom in" onClick={() => zoomBy(map, 1)}>
        <Plus size={18} />
      </Button>
      <Button variant="ghost" shape="icon" aria-label="Zoom out" onClick={() => zoomBy(map, -1)}>
        <Minus size={18} />
      </Button>
    </Stack>
  );
}
