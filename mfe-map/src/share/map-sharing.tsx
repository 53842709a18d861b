import type { PlatformMarker } from '@tern/shared/contract';
import { ShareArrival, dialogOnDemand, offerSignUp } from '@tern/shared/platform';
import { useStore } from '@tern/shared/runtime';
import { Share2 } from 'lucide-react';
import type OlMap from 'ol/Map';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { MapButton } from '../screen/map-button';
import { Slot } from '../screen/slots';
import { useMapState } from '../view/use-map-state';
import { shareRequest } from './share-request';
import { fitToWindow, windowWidthPx } from './shared-window';

const ShareDialog = dialogOnDemand(async () => (await import('./share-dialog')).ShareDialog);

function close(): void {
  shareRequest.set(null);
  offerSignUp();
}

/** A link from a phone must not open zoomed out on a desktop, nor the reverse. */
function useSharedArea(): void {
  const { query, setParameters } = useMapState();
  const hasWidth = query.has('width');
  const fit = useEffectEvent(() =>
    setParameters(fitToWindow(query, windowWidthPx()), { replace: true }),
  );

  useEffect(() => {
    if (hasWidth) fit();
  }, [hasWidth]);
}

/** The Share button, and every dialog of sharing. `open` is the platform in the drawer. */
export function MapSharing({
  map,
  open,
}: {
  map: OlMap;
  open: PlatformMarker | undefined;
}): ReactElement {
  const request = useStore(shareRequest);

  useSharedArea();
  useEffect(() => () => shareRequest.set(null), []);

  return (
    <>
      <Slot name="topRight">
        <MapButton
          icon={Share2}
          label="Share"
          compact
          aria-haspopup="dialog"
          onClick={() => shareRequest.set({})}
        />
      </Slot>
      {request && (
        <ShareDialog
          mainMap={map}
          platform={request.platform ?? open}
          center={request.platform}
          onClose={close}
        />
      )}
      <ShareArrival />
    </>
  );
}
