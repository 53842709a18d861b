export const POPUP_WIDTH_PX = 288;

/** With four readings and a count. Its real height is known only once they have loaded. */
const USUAL_HEIGHT_PX = 305;
const GAP_PX = 10;

export type Rect = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;
export type Placement = { left: number; top: number } | { left: number; bottom: number };

interface Room {
  /** Of the window. */
  width: number;
  height: number;
  /** Where the map begins, under the top bar and its banners. */
  mapTop: number;
}

function overlaps(a: Rect, b: Rect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** On the side of its marker where it hides the fewest others, and inside the map. */
export function placePopup(
  anchor: Rect,
  markers: readonly Rect[],
  { width, height, mapTop }: Room,
): Placement {
  const middle = (anchor.left + anchor.right - POPUP_WIDTH_PX) / 2;
  const centered = Math.max(GAP_PX, Math.min(middle, width - POPUP_WIDTH_PX - GAP_PX));
  const above = { left: centered, bottom: height - anchor.top + GAP_PX };
  const below = { left: centered, top: anchor.bottom + GAP_PX };
  const roomiest = anchor.top > (mapTop + height) / 2 ? above : below;
  const beside = [anchor.right + GAP_PX, anchor.left - GAP_PX - POPUP_WIDTH_PX].flatMap((left) => [
    { left, top: anchor.top },
    { left, bottom: height - anchor.bottom },
  ]);

  const hiddenBy = (place: Placement): number => {
    const top = 'top' in place ? place.top : height - place.bottom - USUAL_HEIGHT_PX;
    const box = {
      left: place.left,
      top,
      right: place.left + POPUP_WIDTH_PX,
      bottom: top + USUAL_HEIGHT_PX,
    };
    const fits = box.left >= 0 && box.top >= mapTop && box.right <= width && box.bottom <= height;

    return fits ? markers.filter((marker) => overlaps(marker, box)).length : Infinity;
  };

  return [above, below, ...beside].reduce<Placement>(
    (best, place) => (hiddenBy(place) < hiddenBy(best) ? place : best),
    roomiest,
  );
}
