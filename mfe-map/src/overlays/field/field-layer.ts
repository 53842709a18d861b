import { Z_INDEX, setWaterCover } from '@tern/shared/basemap';
import {
  buffer,
  containsExtent,
  createEmpty,
  extend,
  getHeight,
  getIntersection,
  getWidth,
  isEmpty,
} from 'ol/extent';
import Layer from 'ol/layer/Layer';
import type OlMap from 'ol/Map';
import type { FrameState } from 'ol/Map';
import { apply } from 'ol/transform';
import { createCanvas, isMoving, placeCanvas } from './canvas';
import { isDark, paintField, type Field, type Window } from './paint';

/** Painted beyond the view, so that a drag mostly just slides the canvas. */
const MARGIN_PX = 240;
const MAX_PIXEL_RATIO = 2;
const THUMBNAIL_PX = 96;

interface Painted extends Window {
  resolution: number;
  /** A tiny copy's pixels, which tell dark water from light. */
  thumbnail: Uint8ClampedArray | undefined;
}

function thumbnailOf(canvas: HTMLCanvasElement): Uint8ClampedArray | undefined {
  const pen = new OffscreenCanvas(THUMBNAIL_PX, THUMBNAIL_PX).getContext('2d');

  pen?.drawImage(canvas, 0, 0, THUMBNAIL_PX, THUMBNAIL_PX);
  return pen?.getImageData(0, 0, THUMBNAIL_PX, THUMBNAIL_PX).data;
}

function isDarkAt(
  { extent, thumbnail = new Uint8ClampedArray() }: Painted,
  x: number,
  y: number,
): boolean {
  const [west = 0, , , north = 0] = extent;
  const column = Math.floor(((x - west) / getWidth(extent)) * THUMBNAIL_PX);
  const row = Math.floor(((north - y) / getHeight(extent)) * THUMBNAIL_PX);
  if (Math.min(column, row) < 0 || Math.max(column, row) >= THUMBNAIL_PX) return false;

  const [red = 0, green = 0, blue = 0, alpha = 0] = thumbnail.subarray(
    (row * THUMBNAIL_PX + column) * 4,
  );
  return alpha > 127 && isDark(red, green, blue);
}

export interface FieldLayer {
  /** Replaces the picture in one step. Undefined gives the base map's water back. */
  show: (field: Field | undefined) => void;
  remove: () => void;
}

export function addFieldLayer(map: OlMap): FieldLayer {
  const { canvas, holder } = createCanvas('field');
  let field: Field | undefined;
  let painted: Painted | undefined;

  function paint(shown: Field, extent: number[], state: FrameState): Painted {
    const { resolution } = state.viewState;
    const pixelRatio = Math.min(state.pixelRatio, MAX_PIXEL_RATIO);
    const window = { extent, metersPerPixel: resolution / pixelRatio };
    const context = canvas.getContext('2d');

    // Setting the size also clears the canvas.
    canvas.width = Math.ceil(getWidth(extent) / window.metersPerPixel) || 1;
    canvas.height = Math.ceil(getHeight(extent) / window.metersPerPixel) || 1;
    if (context) paintField(context, shown, window, pixelRatio);

    return { ...window, resolution, thumbnail: thumbnailOf(canvas) };
  }

  function render(state: FrameState): HTMLElement {
    const { resolution } = state.viewState;
    const lakes = (field?.water ?? []).reduce((all, one) => extend(all, one.extent), createEmpty());
    const needed = getIntersection(state.extent ?? lakes, lakes);

    canvas.hidden = isEmpty(needed);
    if (!field || canvas.hidden) return holder;

    const isSharpEnough = painted?.resolution === resolution || isMoving(state);
    if (!painted || !isSharpEnough || !containsExtent(painted.extent, needed)) {
      painted = paint(field, getIntersection(buffer(needed, MARGIN_PX * resolution), lakes), state);
    }

    const [west = 0, , , north = 0] = painted.extent;
    const [x = 0, y = 0] = apply(state.coordinateToPixelTransform, [west, north]);
    // On whole device pixels the browser copies the canvas, and does not resample it.
    const snap = (px: number): number => Math.round(px * state.pixelRatio) / state.pixelRatio;

    placeCanvas(canvas, painted.metersPerPixel / resolution, snap(x), snap(y));
    return holder;
  }

  const layer = new Layer({ zIndex: Z_INDEX.lakes + 1, visible: false, render });
  const cover = { isDarkAt: (x: number, y: number) => !!painted && isDarkAt(painted, x, y) };

  const show: FieldLayer['show'] = (next) => {
    field = next;
    painted = undefined;
    setWaterCover(map, next && cover);
    layer.setVisible(Boolean(next));
    layer.changed();
  };

  map.addLayer(layer);

  return {
    show,
    remove: () => {
      show(undefined);
      map.removeLayer(layer);
    },
  };
}
