import type { Position } from '@tern/shared/domain';
import { Box, Button, Stack } from '@tern/shared/ui';
import { Minus, Plus } from 'lucide-react';
import { containsCoordinate } from 'ol/extent';
import Feature from 'ol/Feature';
import Point from 'ol/geom/Point';
import { defaults } from 'ol/interaction/defaults';
import Translate from 'ol/interaction/Translate';
import VectorLayer from 'ol/layer/Vector';
import OlMap from 'ol/Map';
import { fromLonLat, toLonLat } from 'ol/proj';
import VectorSource from 'ol/source/Vector';
import { Circle, Fill, Stroke, Style } from 'ol/style';
import View from 'ol/View';
import { useBrand } from '@tern/shared/runtime';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { MapCanvas } from './map-canvas';
import { MapCredit } from './map-credit';
import { useBaseMap } from './use-base-map';

const LAKES = { center: fromLonLat([-85, 45]), zoom: 4.5 };
const PIN_ZOOM = 9;
const ABOVE_ALL = 1000;

export interface PinMapProps {
  position: Position | null;
  /** Where the pin waits while there is no position. */
  resting?: Position;
  /** The map zooms in on each new one. */
  closeUp?: Position | null;
  onMove: (position: Position) => void;
}

function disc(radius: number, color: string): Style {
  const stroke = new Stroke({ color: 'white', width: 3 });

  return new Style({ image: new Circle({ radius, fill: new Fill({ color }), stroke }) });
}

function coordinateOf({ longitude, latitude }: Position): number[] {
  return fromLonLat([longitude, latitude]);
}

/** A map with one pin, which a click or a drag moves. It fills its parent, which needs a height. */
export function PinMap({ position, resting, closeUp, onMove }: PinMapProps): ReactElement {
  const { colors } = useBrand();
  const [pin] = useState(() => new Feature<Point>());
  const [map] = useState(() => {
    const start = position ? { center: coordinateOf(position), zoom: PIN_ZOOM } : LAKES;

    return new OlMap({
      controls: [],
      // The wheel scrolls the form around the map.
      interactions: defaults({
        altShiftDragRotate: false,
        pinchRotate: false,
        mouseWheelZoom: false,
      }),
      view: new View({ ...start, enableRotation: false, minZoom: 3, maxZoom: 16 }),
      moveTolerance: 5,
    });
  });
  const baseMap = useBaseMap(map, () => []);
  const moveTo = useEffectEvent((coordinate: number[] | undefined) => {
    const [longitude, latitude] = coordinate ? toLonLat(coordinate) : [];

    if (longitude !== undefined && latitude !== undefined) onMove({ latitude, longitude });
  });

  useEffect(() => {
    const layer = new VectorLayer({
      source: new VectorSource({ features: [pin] }),
      style: [disc(13, colors.accent), disc(6, colors.primary)],
      zIndex: ABOVE_ALL,
    });
    const drag = new Translate({ layers: [layer], hitTolerance: 10 });
    const place = ({ coordinate }: { coordinate: number[] }): void => moveTo(coordinate);

    drag.on('translateend', () => moveTo(pin.getGeometry()?.getCoordinates()));
    map.addLayer(layer);
    map.addInteraction(drag);
    map.on('click', place);

    return () => {
      map.un('click', place);
      map.removeInteraction(drag);
      map.removeLayer(layer);
    };
  }, [map, pin, colors]);

  const { latitude, longitude } = position ?? resting ?? {};
  useEffect(() => {
    if (latitude === undefined || longitude === undefined) return pin.setGeometry(undefined);

    const view = map.getView();
    const coordinate = coordinateOf({ latitude, longitude });

    pin.setGeometry(new Point(coordinate));
    if (!containsCoordinate(view.calculateExtent(), coordinate)) view.setCenter(coordinate);
  }, [map, pin, latitude, longitude]);

  useEffect(() => {
    if (!closeUp) return;

    const view = map.getView();

    view.setCenter(coordinateOf(closeUp));
    view.setZoom(Math.max(PIN_ZOOM, view.getZoom() ?? 0));
  }, [map, closeUp]);

  const zoom = (steps: number): void => {
    const view = map.getView();

    view.adjustZoom(steps, pin.getGeometry()?.getCoordinates());
  };

  return (
    <Box position="relative" boxSize="full" overflow="hidden" borderRadius="control">
      <MapCanvas map={map} role="img" aria-label="Map with a pin to click or drag into place" />
      <Stack layerStyle="floating" borderRadius="control" position="absolute" top={2} right={2}>
        <Button variant="ghost" shape="icon" aria-label="Zoom in" onClick={() => zoom(1)}>
          <Plus size={18} />
        </Button>
        <Button variant="ghost" shape="icon" aria-label="Zoom out" onClick={() => zoom(-1)}>
          <Minus size={18} />
        </Button>
      </Stack>
      <MapCredit>{baseMap.credit}</MapCredit>

      {baseMap.hasFailed && (
        <Button variant="floating" position="absolute" top={2} left={2} onClick={baseMap.retry}>
          The map did not load. Retry
        </Button>
      )}
    </Box>
  );
}
