import { Z_INDEX } from '@tern/shared/basemap';
import Layer from 'ol/layer/Layer';
import type OlMap from 'ol/Map';
import type { FrameState } from 'ol/Map';
import { createCanvas, isMoving, placeCanvas } from '../field/canvas';
import { trace } from '../field/paint';
import type { Shape } from '../field/shapes';
import { drawArrows, drawParticles, type FlowStyle } from './draw-flow';
import type { Flow } from './flow';
import { CELL_PX, buildFlowGrid, type FlowGrid } from './flow-grid';
import { STEP_MS, createSwarm } from './swarm';

/** Every frame fades the whole canvas, so its size sets the frame rate. */
const MAX_CANVAS_PIXELS = 1_400_000;
/** After a stall, particles carry on rather than leap. */
const MAX_STEPS = 2;

export interface Flowing {
  water: readonly Shape[];
  flows: readonly Flow[];
  style: FlowStyle;
  count: number;
  /** Arrows take the particles' place. */
  isStill: boolean;
}

export interface ParticleLayer {
  /** Particles that are under way carry on in the new flow. */
  show: (flowing: Flowing | undefined) => void;
  remove: () => void;
}

function gridFor({ water, flows }: Flowing, { size, extent, viewState }: FrameState): FlowGrid {
  const [columns = 1, rows = 1] = size.map((px) => Math.ceil(px / CELL_PX));
  const [west = 0, , , north = 0] = extent ?? [];
  const mask = Object.assign(document.createElement('canvas'), { width: columns, height: rows });
  const pen = mask.getContext('2d', { willReadFrequently: true });
  const metersPerPixel = viewState.resolution;

  if (pen && extent) trace(pen, water, { extent, metersPerPixel: metersPerPixel * CELL_PX });
  pen?.fill('evenodd');

  const pixels = pen?.getImageData(0, 0, columns, rows).data;
  const isWater = (cell: number): boolean => (pixels?.[cell * 4 + 3] ?? 0) > 240;

  return buildFlowGrid(flows, { columns, rows, west, north, metersPerPixel, isWater });
}

export function addParticleLayer(map: OlMap): ParticleLayer {
  const { canvas, holder } = createCanvas('particles');
  let flowing: Flowing | undefined;
  let grid: FlowGrid | undefined;
  let swarm = createSwarm(0);
  /** The view in which the particles are. Empty when there are none. */
  let viewKey = '';
  let request = 0;

  function run(): void {
    const context = canvas.getContext('2d');
    const [shown, cells] = [flowing, grid];

    cancelAnimationFrame(request);
    if (!context || !shown || !cells?.wet.length) return;
    if (shown.isStill) return drawArrows(context, cells, shown.style);

    const animate = (lastMs?: number): void => {
      request = requestAnimationFrame((nowMs) => {
        const steps = Math.min((nowMs - (lastMs ?? nowMs)) / STEP_MS, MAX_STEPS);

        drawParticles(context, swarm, cells, shown.style, steps);
        animate(nowMs);
      });
    };
    if (!document.hidden) animate();
  }

  function stop(): void {
    cancelAnimationFrame(request);
    canvas.hidden = true;
    grid = undefined;
    viewKey = '';
  }

  function startIn(
    { size: [width = 1, height = 1], pixelRatio }: FrameState,
    shown: Flowing,
  ): void {
    const affordable = Math.max(Math.floor(Math.sqrt(MAX_CANVAS_PIXELS / (width * height))), 1);
    const ratio = shown.isStill ? pixelRatio : Math.min(pixelRatio, affordable);

    Object.assign(canvas, { width: width * ratio, height: height * ratio, hidden: false });
    canvas.getContext('2d')?.scale(ratio, ratio);
    placeCanvas(canvas, 1 / ratio);
    swarm = createSwarm(shown.count);
    grid = undefined;
  }

  function render(state: FrameState): HTMLElement {
    if (!flowing || isMoving(state)) {
      stop();
      return holder;
    }

    const key = [state.extent, state.size, flowing.count, flowing.isStill].join();
    if (key !== viewKey) startIn(state, flowing);
    viewKey = key;

    if (!grid) {
      grid = gridFor(flowing, state);
      if (grid.wet.length === 0) stop();
      run();
    }
    return holder;
  }

  const layer = new Layer({ zIndex: Z_INDEX.lakes + 2, visible: false, render });

  map.addLayer(layer);
  document.addEventListener('visibilitychange', run);

  return {
    show: (next) => {
      flowing = next;
      grid = undefined;
      if (!next) stop();
      layer.setVisible(Boolean(next));
      layer.changed();
    },
    remove: () => {
      stop();
      document.removeEventListener('visibilitychange', run);
      map.removeLayer(layer);
    },
  };
}
