import { DEPTH_RAMP } from '@tern/shared/domain';
import { SHORELINE, shadeColor, unpack, type SheetLayer } from '@tern/shared/scene';
import simplify from 'simplify-js';
import { markup, type Markup } from './html';
import type { Sheet, View } from './map-views';

interface Point {
  x: number;
  y: number;
}

/** Each costs about a byte and a half as sent. */
const MOST_POINTS = 2200;

/** The edges of the shading are soft to the eye, and can be rougher than the shore. */
const SHADE_ROUGHNESS = 2;

/** Most of a wide window, in the sheet's units. */
const DETAIL_RADIUS = 500;

/** For each point, the sides of the views on which it lies outside them, as bits. */
function outsideOf(views: readonly View[], sheet: Sheet): (point: Point) => number {
  const corners = views
    .flatMap(({ steps }) => steps)
    .flatMap(({ seen: { x, y, width, height } }) => [
      sheet.place(x - width / 2, y - height / 2),
      sheet.place(x + width / 2, y + height / 2),
    ]);
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, right, top, bottom] = [
    Math.min(...xs),
    Math.max(...xs),
    Math.min(...ys),
    Math.max(...ys),
  ];

  return ({ x, y }) =>
    Number(x < left) + 2 * Number(x > right) + 4 * Number(y < top) + 8 * Number(y > bottom);
}

function ringsOf(layer: SheetLayer, sheet: Sheet, outside: (point: Point) => number): Point[][] {
  return layer.shapes.flat().map((path) => {
    const flat = unpack(path, layer.stepMeters);
    const ring = Array.from({ length: flat.length / 2 }, (_, at) =>
      sheet.place(flat[2 * at] ?? 0, flat[2 * at + 1] ?? 0),
    );
    const sides = ring.map(outside);

    // A run of points that are all beyond the same sides needs only its ends.
    return ring.filter(
      (_, at) => !sides[at] || sides[at] !== sides[at - 1] || sides[at] !== sides[at + 1],
    );
  });
}

/** What is far from the middle shows only in a view from further out, and keeps less detail. */
function thin(ring: readonly Point[], tolerance: number): Point[] {
  const drawnIn = ring.map((point) => {
    const nearness = Math.min(1, DETAIL_RADIUS / Math.hypot(point.x, point.y));
    const scale = nearness * (2 - nearness);

    return { x: point.x * scale, y: point.y * scale, point };
  });

  return (simplify(drawnIn, tolerance, true) as typeof drawnIn).map(({ point }) => point);
}

function pathOf(ring: readonly Point[]): string {
  const steps = ring.map(({ x, y }, at) => {
    const last = ring[at - 1] ?? { x: 0, y: 0 };

    return `${Math.round(x) - Math.round(last.x)} ${Math.round(y) - Math.round(last.y)}`;
  });

  return `M${steps[0]}l${steps.slice(1).join(' ')}z`.replaceAll(' -', '-');
}

/** The lakes and their shading, which is what the app's map starts with, in a few kilobytes. */
export function drawGround(
  layers: readonly SheetLayer[],
  views: readonly View[],
  sheet: Sheet,
): Markup {
  const outside = outsideOf(views, sheet);
  const whole = layers.map((layer) => ({ ...layer, rings: ringsOf(layer, sheet, outside) }));

  function simplified(tolerance: number): typeof whole {
    const rough = whole.map((layer) => ({
      ...layer,
      rings: layer.rings
        .map((ring) => thin(ring, tolerance * (layer.kind === 'lake' ? 1 : SHADE_ROUGHNESS)))
        .filter((ring) => ring.length > 3),
    }));

    return rough.flatMap(({ rings }) => rings.flat()).length > MOST_POINTS
      ? simplified(tolerance * 1.25)
      : rough;
  }

  const drawn = simplified(0.7);
  const shore = drawn.filter(({ kind }) => kind === 'lake').flatMap(({ rings }) => rings);
  const shades = drawn
    .filter(({ kind }) => kind === 'shade')
    .map(
      ({ rings, tone = 0 }) => markup`<path fill="${shadeColor(tone)}" d="${rings.map(pathOf)}"/>`,
    );

  return markup`<svg class="ground" viewBox="0 0 100 100" fill-rule="evenodd" stroke-linejoin="round" aria-hidden="true">
    <g fill="${DEPTH_RAMP[0]}" stroke="#fff" stroke-width="4" paint-order="stroke"><path id="shore" d="${shore.map(pathOf)}"/></g>
    <g stroke="#fff4" stroke-width=".6">${shades}</g>
    <use href="#shore" fill="none" stroke="${SHORELINE}" stroke-width=".9"/></svg>`;
}
