import type { FrameState } from 'ol/Map';

/** Placed as OpenLayers places its own: by a matrix, from the top left. */
export function createCanvas(name: string): HTMLCanvasElement {
  const canvas = document.createElement('canvas');

  canvas.dataset.overlay = name;
  canvas.style.cssText = 'position: absolute; left: 0; max-width: none; transform-origin: top left';
  return canvas;
}

export function placeCanvas(canvas: HTMLCanvasElement, scale: number, x = 0, y = 0): void {
  canvas.style.transform = `matrix(${scale}, 0, 0, ${scale}, ${x}, ${y})`;
}

export function isMoving({ viewHints }: FrameState): boolean {
  return viewHints.some((count) => count > 0);
}
