import type { PlatformMarker } from '@tern/shared/contract';
import { SHARE_DIALOG_PX } from '@tern/shared/platform';
import { useClock, usePreferences } from '@tern/shared/runtime';
import { Button, ErrorState, Notice } from '@tern/shared/ui';
import { Dialog, DialogActions } from '@tern/shared/ui/dialog';
import type OlMap from 'ol/Map';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { FORECAST_OVERLAYS, isForecast } from '../overlays/kinds';
import { parseTime } from '../overlays/slider/time-parameter';
import { reachable } from '../overlays/slider/timeline';
import { cameraOf, type Position } from '../view/movement';
import { useMapState } from '../view/use-map-state';
import { FrameStep } from './frame-step';
import { PictureStep, type PictureStepProps } from './picture-step';
import { shareAddress } from './share-address';
import { PICTURE_MAP, createPreviewMap, framedWidthPx } from './share-maps';
import { refit, windowWidthPx } from './shared-window';
import { usePublicFleet } from './use-public-fleet';

export interface ShareDialogProps {
  mainMap: OlMap;
  /** The one that the link opens. */
  platform: PlatformMarker | undefined;
  center: Position | undefined;
  onClose: () => void;
}

export function ShareDialog({
  mainMap,
  platform,
  center,
  onClose,
}: ShareDialogProps): ReactElement {
  const { overlay: current, query } = useMapState();
  const { nowSeconds } = useClock();
  const { timeZone } = usePreferences();
  // The time on show when the dialog opened, though the slider may play on behind it.
  const [time] = useState(() => reachable(parseTime(query.get('time')), nowSeconds, timeZone));
  const [map] = useState(() => createPreviewMap(mainMap, center));
  const [overlay, setOverlay] = useState(isForecast(current) ? current : FORECAST_OVERLAYS[0]);
  // Null once the person has come back from the picture.
  const [framed, setFramed] = useState<Omit<PictureStepProps, 'onBack'> | null>();
  const { value: fleet, error, retry } = usePublicFleet(overlay, platform?.obs_dataset_id);
  const scene = { overlay, time: time ?? nowSeconds, fleet };
  const nextButton = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (framed === null) nextButton.current?.focus();
  }, [framed]);

  const next = (): void => {
    if (!fleet) return;

    const camera = cameraOf(map);
    const width = framedWidthPx(map);
    const address = shareAddress(query.toString(), {
      camera: refit(camera, width, framedWidthPx(mainMap)),
      widthPx: windowWidthPx(),
      overlay,
      time,
      platform: fleet.selected?.platform.org_platform_id ?? null,
    });

    setFramed({
      scene: { ...scene, fleet },
      camera: refit(camera, width, PICTURE_MAP.width),
      address,
    });
  };

  return (
    <Dialog
      title={center ? 'Share Platform' : 'Share the map'}
      widthPx={SHARE_DIALOG_PX}
      onClose={onClose}
    >
      {framed ? (
        <PictureStep {...framed} onBack={() => setFramed(null)} />
      ) : (
        <>
          {error ? (
            <ErrorState title="The platforms could not be loaded" error={error} onRetry={retry} />
          ) : (
            <FrameStep map={map} scene={scene} onChoose={setOverlay} />
          )}
          {platform && fleet && !fleet.selected && (
            <Notice mt={3}>
              {platform.platform_name} is not public yet, so the picture and the link leave it out.
            </Notice>
          )}
          <DialogActions>
            <Button onClick={onClose}>Cancel</Button>
            <Button ref={nextButton} variant="primary" disabled={!fleet} onClick={next}>
              Next
            </Button>
          </DialogActions>
        </>
      )}
    </Dialog>
  );
}
