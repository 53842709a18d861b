import type { Brand } from '@tern/shared/contract';
import { PICTURE_PANEL, pictureFont, writeBlock, type Pen } from '@tern/shared/platform';
import type { Cluster, Pin } from '@tern/shared/scene';
import type OlMap from 'ol/Map';
import { drawMarkers } from '../markers/draw-markers';
import { PICTURE_MAP } from './share-maps';

const { width: WIDTH, height: HEIGHT, scale: SCALE } = PICTURE_MAP;

/** Waits for the tiles of an operator's own style too. */
function nextWholeFrame(map: OlMap): Promise<void> {
  return new Promise((resolve) => {
    map.once('rendercomplete', () => resolve());
    map.render();
  });
}

function fillBackground(pen: Pen, element: Element | null | undefined): void {
  pen.fillStyle = element ? getComputedStyle(element).backgroundColor : 'transparent';
  pen.fillRect(0, 0, WIDTH, HEIGHT);
}

function copyLayers(pen: Pen, map: OlMap): void {
  fillBackground(pen, map.getTargetElement());

  for (const canvas of map.getViewport()?.querySelectorAll('canvas') ?? []) {
    if (canvas.hidden || canvas.width === 0 || canvas.height === 0) continue;

    const { transform } = canvas.style;
    const { a, b, c, d, e, f } = new DOMMatrix(transform);

    pen.save();
    pen.globalAlpha = Number(canvas.parentElement?.style.opacity || 1);
    fillBackground(pen, canvas.parentElement);
    pen.transform(a, b, c, d, e, f);
    if (transform) pen.drawImage(canvas, 0, 0);
    else pen.drawImage(canvas, 0, 0, WIDTH, HEIGHT);
    pen.restore();
  }
}

function drawCredit(pen: Pen, credit: string, brand: Brand): void {
  const font = pictureFont(brand, '500 11px');

  pen.font = font;
  const width = Math.min(Math.ceil(pen.measureText(credit).width), WIDTH - 12);

  pen.fillStyle = '#FFFFFFD9';
  pen.fillRect(WIDTH - width - 12, HEIGHT - 18, width + 12, 18);
  writeBlock(pen, credit, {
    ...{ x: WIDTH - width - 6, y: HEIGHT - 18, width, lineHeight: 18 },
    ...{ font, color: brand.colors.muted },
  });
}

/** Draws a map beside the picture's panel. Gives the pins that got a marker. */
export async function drawMap(
  pen: Pen,
  map: OlMap,
  { clusters, brand, credit }: { clusters: readonly Cluster[]; brand: Brand; credit: string },
): Promise<Pin[]> {
  await nextWholeFrame(map);

  pen.save();
  pen.setTransform(SCALE, 0, 0, SCALE, PICTURE_PANEL.width, 0);
  pen.beginPath();
  pen.rect(0, 0, WIDTH, HEIGHT);
  pen.clip();

  copyLayers(pen, map);
  const drawn = await drawMarkers(pen, map, clusters, brand);
  if (credit) drawCredit(pen, credit, brand);

  pen.restore();
  return drawn;
}
