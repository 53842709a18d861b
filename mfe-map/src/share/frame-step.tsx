import { MapCanvas, MapCredit } from '@tern/shared/basemap';
import { Box, Flex, Notice, Text } from '@tern/shared/ui';
import type OlMap from 'ol/Map';
import type { ReactElement } from 'react';
import { MarkerLayer } from '../markers/marker-layer';
import { describeMissing } from '../overlays/describe';
import { FORECAST_OVERLAYS, type ForecastOverlay } from '../overlays/kinds';
import { OverlayCards } from '../overlays/panel/overlay-cards';
import { ZoomButtons } from '../view/zoom-buttons';
import { PICTURE_MAP, PREVIEW_PX } from './share-maps';
import { useScene, type Scene } from './use-scene';

export interface FrameStepProps {
  map: OlMap;
  scene: Scene;
  onChoose: (overlay: ForecastOverlay) => void;
}

/** The first step: an overlay, and a small map with the picture's own proportions. */
export function FrameStep({ map, scene, onChoose }: FrameStepProps): ReactElement {
  const { baseMap, shown, clusters } = useScene(map, scene);
  const problem =
    shown.status === 'failed' ? 'The overlay could not be loaded' : describeMissing(shown);

  return (
    <>
      <Text textStyle="small" color="muted">
        Drag around and zoom in to the spot you want to capture on the map
      </Text>

      <Flex mt={4} gap={{ base: 4, md: 5 }} flexDirection={{ base: 'column', md: 'row' }}>
        <Box
          role="group"
          aria-label="Overlay"
          flex={1}
          pt={1}
          css={{
            '& > div': { md: { flexDirection: 'column', alignItems: 'stretch', gap: 5 } },
            '& button > div': { md: { h: '88px' } },
          }}
        >
          <OverlayCards overlays={FORECAST_OVERLAYS} chosen={scene.overlay} onChoose={onChoose} />
        </Box>

        <Box
          position="relative"
          w="full"
          maxW={`${PREVIEW_PX}px`}
          mx="auto"
          aspectRatio={PICTURE_MAP.width / PICTURE_MAP.height}
        >
          <MapCanvas
            map={map}
            role="region"
            aria-label="Map to share. Arrow keys move it, and plus and minus zoom."
            tabIndex={0}
            touchAction="none"
            cursor="grab"
            overflow="hidden"
            borderRadius="control"
          />
          <MarkerLayer map={map} clusters={clusters} onChoose={() => undefined} />
          <Box position="absolute" top={2} right={2}>
            <ZoomButtons map={map} />
          </Box>
          <MapCredit>{baseMap.credit}</MapCredit>
        </Box>
      </Flex>

      {problem && <Notice mt={3}>{problem}.</Notice>}
    </>
  );
}
