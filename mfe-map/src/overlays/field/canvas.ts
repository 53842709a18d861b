import type { FrameState } from 'ol/Map';

/**
 * Placed as OpenLayers places its own: by a matrix, from the top left. A layer must render the
 * holder, as OpenLayers draws the next layers into a bare canvas that has the map's size.
 */
export function createCanvas(name: string): { canvas: HTMLCanvasElement; holder: HTMLElement } {
  const holder = document.createElement('div');
  const canvas = holder.appendChild(document.createElement('canvas'));

  canvas.dataset.overlay = name;
  canvas.style.cssText = 'position: absolute; left: 0; max-width: none; transform-origin: top left';
  return { canvas, holder };
}

export function placeCanvas(canvas: HTMLCanvasElement, scale: number, x = 0, y = 0): void {
  canvas.style.transform = `matrix(${scale}, 0, 0, ${scale}, ${x}, ${y})`;
}

export function isMoving({ viewHints }: FrameState): boolean {
  return viewHints.some((count) => count > 0);
}
