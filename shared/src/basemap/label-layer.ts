import type { Brand } from '@tern/shared/contract';
import { LAND_COLOR, contains, zoomAt, type Box, type Sheet } from '@tern/shared/scene';
import Layer from 'ol/layer/Layer';
import type { FrameState } from 'ol/Map';
import { apply } from 'ol/transform';
import { Z_INDEX } from './ground';
import { lakeSpots, NAMED_LAKES } from './lake-names';
import { placeLabels, type Label, type Obstacle, type PlacedLabel } from './place-labels';
import { townSpots } from './town-names';

const DOTS_FROM_ZOOM = 7;

/** Places along a name, from its middle. */
const SAMPLED_SHARES = [-0.4, -0.2, 0, 0.2, 0.4];

export interface LabelOptions {
  brand: Pick<Brand, 'colors' | 'fonts'>;
  towns: () => Sheet['towns'];
  /** What lies on top of the map in this frame. */
  obstacles: () => readonly Obstacle[];
  isDarkAt: (x: number, y: number) => boolean;
}

/** Names of lakes and towns. OpenLayers' decluttering can drop a name, but cannot move it aside. */
export function createLabelLayer({ brand, towns, obstacles, isDarkAt }: LabelOptions): Layer {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d');

  const fontOf = (kind: Label['kind'], zoom: number): string =>
    kind === 'town'
      ? `500 12px "${brand.fonts.body}", sans-serif`
      : `italic 500 ${zoom < 5.5 ? 13 : zoom < 8 ? 16 : 20}px "${brand.fonts.heading}", serif`;

  function candidates(pen: CanvasRenderingContext2D, state: FrameState, frame: Box): Label[] {
    const { resolution } = state.viewState;
    const zoom = zoomAt(resolution);
    const toPixel = (east: number, north: number): { x: number; y: number } => {
      const [x = 0, y = 0] = apply(state.coordinateToPixelTransform, [east, north]);

      return { x, y };
    };

    pen.font = fontOf('lake', zoom);
    const lakes = NAMED_LAKES.filter((lake) => zoom >= lake.fromZoom).map((lake): Label => {
      const width = pen.measureText(lake.name).width + 6;
      const anchors = lake.anchors.map((anchor) => ({ ...anchor, ...toPixel(anchor.x, anchor.y) }));
      const spots = lakeSpots(anchors, lake.breadthMeters / resolution, width);

      return { text: lake.name, kind: 'lake', width, height: 22, spots };
    });

    pen.font = fontOf('town', zoom);
    const places = towns().flatMap(([text, east, north, fromZoom, landward]): Label[] => {
      if (zoom < fromZoom) return [];

      const dot = { ...toPixel(east * 100, north * 100), width: 5, height: 5 };
      if (!contains(frame, dot)) return [];

      const width = pen.measureText(text).width + 6;
      const spots = townSpots(dot, width, landward);

      return [
        {
          text,
          kind: 'town',
          width,
          height: 16,
          spots,
          dot: zoom >= DOTS_FROM_ZOOM ? dot : undefined,
        },
      ];
    });

    return [...lakes, ...places];
  }

  function draw(
    pen: CanvasRenderingContext2D,
    { text, kind, spot, dot }: PlacedLabel,
    state: FrameState,
  ): void {
    pen.save();
    pen.font = fontOf(kind, zoomAt(state.viewState.resolution));

    // A name may cross a point of land, so most of its length decides.
    const { width } = pen.measureText(text);
    const darkParts = SAMPLED_SHARES.filter((share) => {
      const [x = 0, y = 0] = apply(state.pixelToCoordinateTransform, [
        spot.x + share * width * Math.cos(spot.radians),
        spot.y + share * width * Math.sin(spot.radians),
      ]);

      return isDarkAt(x, y);
    });

    pen.fillStyle = kind === 'lake' ? brand.colors.ink : brand.colors.muted;
    pen.strokeStyle = kind === 'lake' ? '#FFFFFF30' : `${LAND_COLOR}D9`;
    if (darkParts.length > SAMPLED_SHARES.length / 2)
      Object.assign(pen, { fillStyle: '#FFFFFF', strokeStyle: '#10283A59' });

    if (dot) {
      pen.beginPath();
      pen.arc(dot.x, dot.y, 1.75, 0, 2 * Math.PI);
      pen.stroke();
      pen.fill();
    }

    pen.translate(spot.x, spot.y);
    pen.rotate(spot.radians);
    pen.strokeText(text, 0, 0);
    pen.fillText(text, 0, 0);
    pen.restore();
  }

  function render(state: FrameState): HTMLElement {
    const [width = 0, height = 0] = state.size;
    const frame = { x: width / 2, y: height / 2, width, height };
    if (!context) return canvas;

    // Setting the size also clears the canvas.
    canvas.width = Math.round(width * state.pixelRatio);
    canvas.height = Math.round(height * state.pixelRatio);
    context.scale(state.pixelRatio, state.pixelRatio);
    Object.assign(context, {
      textAlign: 'center',
      textBaseline: 'middle',
      lineWidth: 3,
      lineJoin: 'round',
    });

    for (const label of placeLabels(candidates(context, state, frame), obstacles(), frame)) {
      draw(context, label, state);
    }

    return canvas;
  }

  const layer = new Layer({ zIndex: Z_INDEX.labels, render });
  const fonts = [fontOf('town', 0), fontOf('lake', 0)];

  canvas.style.cssText = 'position: absolute; width: 100%; height: 100%';
  void Promise.allSettled(fonts.map((font) => document.fonts.load(font))).then(() =>
    layer.changed(),
  );

  return layer;
}
