import { formatCoords, type Camera } from '@tern/shared/scene';
import { formatTimeParameter } from '../overlays/slider/time-parameter';
import { formatMapState, parseMapState, type Overlay } from '../view/map-state';
import { withParameters } from '../view/map-url';

export interface SharedView {
  camera: Camera;
  /** Of the window that the camera's zoom is meant for. */
  widthPx: number;
  overlay: Overlay;
  /** The forecast's frame, or null for the present. */
  time: number | null;
  /** The own id of the platform to open. */
  platform: string | null;
}

/** The map's address for someone else: the same filters and time, and nothing of the sharer's own. */
export function shareAddress(
  search: string,
  { camera, widthPx, overlay, time, platform }: SharedView,
): string {
  const state = {
    ...parseMapState(search),
    overlay,
    favoritesOnly: false,
    viewId: null,
    isEditing: false,
  };

  return withParameters('', {
    coords: formatCoords(camera),
    width: String(widthPx),
    platform,
    ...formatMapState(state),
    // The picture's markers show the overlay's reading, so `reading` is left out.
    time: time === null ? null : formatTimeParameter(time),
  });
}
