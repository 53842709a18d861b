import { MAX_ZOOM, MIN_ZOOM } from '@tern/shared/scene';
import { defaults } from 'ol/interaction/defaults';
import OlMap from 'ol/Map';
import View from 'ol/View';

export function createMap(): OlMap {
  return new OlMap({
    controls: [],
    interactions: defaults({ altShiftDragRotate: false, pinchRotate: false, shiftDragZoom: false }),
    view: new View({ enableRotation: false, minZoom: MIN_ZOOM, maxZoom: MAX_ZOOM }),
    // A finger is never quite still, and a tap on a marker must not count as a drag.
    moveTolerance: 5,
  });
}
