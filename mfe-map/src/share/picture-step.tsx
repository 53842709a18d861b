import { MapCanvas } from '@tern/shared/basemap';
import { ShareResult, drawPicture, useAttempt } from '@tern/shared/platform';
import { useBrand, useClock, usePreferences, useSite } from '@tern/shared/runtime';
import type { Camera } from '@tern/shared/scene';
import { Box } from '@tern/shared/ui';
import { useState, type ReactElement } from 'react';
import { useLegend } from '../overlays/use-legend';
import { describePicture } from './describe-picture';
import { drawKey } from './draw-key';
import { drawMap } from './draw-map';
import { PICTURE_MAP, createPictureMap } from './share-maps';
import type { Fleet } from './use-public-fleet';
import { useScene, type Scene } from './use-scene';

export interface PictureStepProps {
  scene: Scene & { fleet: Fleet };
  camera: Camera;
  address: string;
  onBack: () => void;
}

/** The second step. The picture has a map of its own, out of sight, so any screen gives the same. */
export function PictureStep({ scene, camera, address, onBack }: PictureStepProps): ReactElement {
  const brand = useBrand();
  const isDemo = useSite().mode === 'demo';
  const { nowSeconds } = useClock();
  const { timeZone } = usePreferences();
  const [map] = useState(() => createPictureMap(camera));
  const { baseMap, shown, clusters } = useScene(map, scene, true);
  const legend = useLegend(shown);
  const { fleet, overlay } = scene;
  const words = describePicture(scene, shown, { nowSeconds, timeZone });

  const draw = (): Promise<Blob> =>
    drawPicture({ brand, isDemo, ...words }, async (pen) => {
      const drawn = await drawMap(pen, map, { clusters, brand, credit: baseMap.credit });

      drawKey(pen, {
        legend: shown.issuedAt === null ? undefined : legend,
        ...{ overlay, brand, pins: drawn, unit: fleet.unit },
      });
    });
  const picture = useAttempt(baseMap.isLoaded && shown.status === 'ready' ? draw : undefined);

  const failed = [baseMap.hasFailed && baseMap, shown.status === 'failed' && shown].filter(
    (part) => part !== false,
  );
  const failure = {
    error: new Error('Part of the map could not be loaded. Check your connection.'),
    retry: () => failed.forEach(({ retry }) => retry()),
  };

  return (
    <>
      <ShareResult
        kind="map"
        picture={failed.length > 0 && !picture.value ? failure : picture}
        {...{ address, onBack, title: words.title }}
      />
      <Box aria-hidden position="relative" h={0} overflow="hidden">
        <MapCanvas map={map} w={`${PICTURE_MAP.width}px`} h={`${PICTURE_MAP.height}px`} />
      </Box>
    </>
  );
}
