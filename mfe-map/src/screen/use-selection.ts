import { bus, useIsMobile, useLocation, useNavigate } from '@tern/shared/runtime';
import { formatCoords, type Camera, type Pin } from '@tern/shared/scene';
import type OlMap from 'ol/Map';
import { withParameters } from '../view/map-url';
import { cameraOf, openArea, revealing } from '../view/movement';
import { panelInset } from './panel';

export interface Selection {
  /** The URL's `platform`, which may name nothing. */
  wantedId: string | null;
  selected: Pin | undefined;
  select: (pin: Pin) => void;
  clear: () => void;
}

/** The two rows of buttons over a phone's slider, and the credit under it. */
const PHONE_BUTTONS_PX = 128;

/** The height of the controls along the map's foot. A phone's sheet pushes them up over markers. */
function footPx(isMobile: boolean): number {
  const sliderPx = document.querySelector('[data-slot=bottom]')?.clientHeight ?? 0;

  return sliderPx + (isMobile ? PHONE_BUTTONS_PX : 0);
}

/** The open platform lives in the URL. Each change is a step in the history, with its own view. */
export function useSelection(map: OlMap, pins: readonly Pin[] | undefined): Selection {
  const navigate = useNavigate();
  const isMobile = useIsMobile();
  const { search } = useLocation();
  const query = new URLSearchParams(search);
  const wantedId = query.get('platform') || query.get('favorite_platform') || null;
  const selected = pins?.find(
    ({ platform }) => platform.org_platform_id.toLowerCase() === wantedId?.toLowerCase(),
  );

  const addressOf = (camera: Camera, platform: string | null): string =>
    withParameters(search, { coords: formatCoords(camera), platform, favorite_platform: null });

  const select = (pin: Pin): void => {
    const area = openArea(map, panelInset(isMobile));
    const camera = revealing(cameraOf(map), pin.platform, area, footPx(isMobile));
    const platform = pin.platform.org_platform_id;

    void navigate(addressOf(camera, platform), {
      replace: pin === selected,
    });
    bus.emit('analytics:event', { name: 'marker', properties: { platform } });
  };

  const clear = (): void => {
    void navigate(addressOf(cameraOf(map), null));
  };

  return { wantedId, selected, select, clear };
}
