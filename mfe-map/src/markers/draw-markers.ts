import { contains } from '@tern/shared/basemap';
import type { Brand } from '@tern/shared/contract';
import type { Cluster, Pin } from '@tern/shared/scene';
import type OlMap from 'ol/Map';
import { openArea } from '../view/movement';
import { drawPill } from './draw-pill';
import { groupIconUrl } from './group-icon';
import { markerBox } from './marker';

/** A marker whose icon does not arrive is drawn without it. */
async function loadIcon(url: string | undefined): Promise<HTMLImageElement | undefined> {
  if (!url) return undefined;

  const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src: url });
  return image.decode().then(
    () => image,
    () => undefined,
  );
}

/**
 * Draws the markers that a map would show for these clusters in its last frame. The pen's units are
 * that map's CSS pixels. Gives the pins that were in view.
 */
export async function drawMarkers(
  pen: CanvasRenderingContext2D,
  map: OlMap,
  clusters: readonly Cluster[],
  brand: Pick<Brand, 'colors' | 'fonts' | 'map'>,
): Promise<Pin[]> {
  const inView = clusters.flatMap((cluster) => {
    const box = markerBox(map, cluster);

    // One that the edge cuts could be read as another number.
    return box && contains(openArea(map), box) ? [{ cluster, box }] : [];
  });
  const icons = await Promise.all(
    inView.map(({ cluster }) => loadIcon(groupIconUrl(cluster.lead))),
  );

  await Promise.allSettled([document.fonts.load(`700 14px "${brand.fonts.body}"`)]);
  inView.forEach((marker, index) => drawPill(pen, { ...marker, icon: icons[index], brand }));
  return inView.map(({ cluster }) => cluster.lead);
}
