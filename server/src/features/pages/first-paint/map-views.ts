import type { Brand } from '@tern/shared/contract';
import {
  COLLAPSED_SHEET_PX,
  DRAWER_ROOM,
  DRAWER_WIDTH_PX,
  LANDING_SHEET_PX,
  MIN_ZOOM,
  PHONE_WINDOW,
  PLATFORM_ZOOM,
  STEPS_PER_ZOOM,
  WIDE_WINDOW,
  clusterZoom,
  homeCamera,
  metersPerPixelAt,
  toMercator,
  type Box,
  type Camera,
} from '@tern/shared/scene';
import { PHONE, WIDE } from './frame';

// The server does not know the window, and the home view's zoom follows its size. So the picture
// lies on one sheet that CSS scales, and media queries choose among the markers of each zoom step.

interface Size {
  widthPx: number;
  heightPx: number;
}

/** Smaller windows get no markers, and larger ones none near their edges. */
const LAYOUTS = [
  {
    isMobile: true,
    media: PHONE,
    meant: PHONE_WINDOW,
    least: { widthPx: 320, heightPx: 320 },
    most: { widthPx: 768, heightPx: 1100 },
  },
  {
    isMobile: false,
    media: WIDE,
    meant: WIDE_WINDOW,
    least: { widthPx: 768, heightPx: 340 },
    most: { widthPx: 2560, heightPx: 1440 },
  },
];

/** How the map looks at one of the two layouts, in any window. */
export interface View {
  media: string;
  /** In Web Mercator metres. */
  center: { x: number; y: number };
  /** The zoom in the window that is `meant`. Another's is in proportion, from `leastZoom` to `mostZoom`. */
  zoom: number;
  leastZoom: number;
  mostZoom: number;
  meant: Size;
  /** What of the window's width does not count toward the zoom. */
  lostPx: number;
  /** What a panel hides. */
  inset: { left: number; bottom: number };
  /** The zooms at which markers are grouped, each with the most that a window sees, in metres. */
  steps: { zoom: number; seen: Box }[];
}

export interface Aim {
  isLanding: boolean;
  /** From the address. */
  coords: Camera | null;
  selected: { longitude: number; latitude: number } | undefined;
}

export function viewsOf(map: Brand['map'], { isLanding, coords, selected }: Aim): View[] {
  const hasPanel = isLanding || selected !== undefined;
  const sheetPx = isLanding ? LANDING_SHEET_PX : COLLAPSED_SHEET_PX;

  return LAYOUTS.map(({ isMobile, media, meant, least, most }) => {
    const lostPx = isLanding && !isMobile ? DRAWER_WIDTH_PX * DRAWER_ROOM : 0;
    const homeIn = (size: Size): Camera => homeCamera(map, { ...size, isMobile, isLanding });
    const leastZoom = coords?.zoom ?? (selected ? PLATFORM_ZOOM : MIN_ZOOM);
    const zoomIn = ({ widthPx, heightPx }: Size): number =>
      coords?.zoom ?? Math.max(leastZoom, homeIn({ widthPx: widthPx - lostPx, heightPx }).zoom);

    const center = toMercator(coords ?? selected ?? homeIn(meant));
    const first = clusterZoom(zoomIn(least));
    const length = (clusterZoom(zoomIn(most)) - first) * STEPS_PER_ZOOM + 1;
    const steps = Array.from({ length }, (_, index) => {
      const zoom = first + index / STEPS_PER_ZOOM;
      const scale = metersPerPixelAt(zoom);

      return {
        zoom,
        seen: { ...center, width: most.widthPx * scale, height: most.heightPx * scale },
      };
    });

    return {
      media,
      center,
      zoom: homeIn(meant).zoom,
      leastZoom,
      mostZoom: zoomIn({ widthPx: Infinity, heightPx: Infinity }),
      meant,
      lostPx,
      inset: {
        left: hasPanel && !isMobile ? DRAWER_WIDTH_PX : 0,
        bottom: hasPanel && isMobile ? sheetPx : 0,
      },
      steps,
    };
  });
}

/** The sheet's own units: pixels at the closest zoom that is drawn, from the wide view's centre. */
export interface Sheet {
  zoom: number;
  /** From Web Mercator metres. */
  place: (x: number, y: number) => { x: number; y: number };
}

export function sheetOf(views: readonly View[]): Sheet {
  const zoom = Math.max(...views.flatMap(({ steps }) => steps.map((step) => step.zoom)));
  const { x: east = 0, y: north = 0 } = views.at(-1)?.center ?? {};
  const scale = metersPerPixelAt(zoom);

  return { zoom, place: (x, y) => ({ x: (x - east) / scale, y: (north - y) / scale }) };
}

export function stepClass(zoom: number): string {
  return `z${zoom * STEPS_PER_ZOOM}`;
}

const short = (value: number): number => Number(value.toFixed(4));

/** Sizes the sheet to 100 of its units, so that a marker's place is a percentage. */
export function viewRules(view: View, sheet: Sheet): string {
  const { media, meant, lostPx, inset, steps } = view;
  const sideAt = (zoom: number): number => short(100 * 2 ** (zoom - sheet.zoom));
  const fitted = `min((100vw - ${lostPx}px)/${meant.widthPx},100dvh/${meant.heightPx})*${sideAt(view.zoom)}`;
  const center = sheet.place(view.center.x, view.center.y);

  const choices = steps.map(({ zoom }, index) => {
    const share = zoom <= view.leastZoom ? 0 : 2 ** (zoom - view.zoom);
    const size = `(min-width:${short(meant.widthPx * share + (share && lostPx))}px) and (min-height:${short(meant.heightPx * share)}px)`;
    const former = steps[index - 1];

    return `@media ${media} and ${size}{${former ? `.${stepClass(former.zoom)}{display:none}` : ''}.${stepClass(zoom)}{display:flex}}`;
  });

  return `@media ${media}{.sheet{
    width:clamp(${sideAt(view.leastZoom)}px,${fitted},${sideAt(view.mostZoom)}px);
    left:calc(50% + ${inset.left / 2}px);top:calc(50% - ${inset.bottom / 2}px);
    translate:${short(-center.x)}% ${short(-center.y)}%}}${choices.join('')}`;
}
