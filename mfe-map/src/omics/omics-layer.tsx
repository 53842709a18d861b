import { useIsMobile } from '@tern/shared/runtime';
import type { Pin } from '@tern/shared/scene';
import { Button, Flex, Stack, chakra } from '@tern/shared/ui';
import { X } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { Slot } from '../screen/slots';
import { useMapState } from '../view/use-map-state';
import { OmicsLegend } from './omics-legend';
import { OmicsPanel } from './omics-panel';
import { toPinSample } from './pin-sample';
import { SummaryLine } from './summary-line';
import { useOmicsFilter, useOmicsSites } from './use-omics';
import type { PinSamples } from './use-omics-layer';

export interface OmicsLayerProps {
  /** Those that the map's filters leave. */
  pins: readonly Pin[];
  onSamples: (samples: PinSamples | undefined) => void;
}

export function OmicsLayer({ pins, onSamples }: OmicsLayerProps): ReactElement {
  const { change } = useMapState();
  const isMobile = useIsMobile();
  const [isOpen, setIsOpen] = useState(!isMobile);
  const { kind, name } = useOmicsFilter().filter;
  const sites = useOmicsSites().data?.sites;

  useEffect(() => {
    const samples = sites?.map(
      ({ obs_dataset_id, sample }) =>
        [obs_dataset_id, toPinSample(sample, { kind, name })] as const,
    );

    onSamples(samples && new Map(samples));
    return () => onSamples(undefined);
  }, [sites, kind, name, onSamples]);

  return (
    <>
      <Slot name="topLeft">
        <SummaryLine pins={pins} isOpen={isOpen} onToggle={() => setIsOpen(!isOpen)} />
      </Slot>

      {isOpen && isMobile && (
        <Slot name="bottom">
          <OmicsLegend layerStyle="floating" px={3} py={2} />
        </Slot>
      )}

      {isOpen && (
        <Stack
          as="section"
          aria-label="’Omics"
          layerStyle="floating"
          gap={2}
          px={3.5}
          pt={1}
          pb={3}
          minH={0}
          overflowY="auto"
        >
          <Flex alignItems="center" justifyContent="space-between" mb={-2}>
            <chakra.h2 textStyle="cardTitle">’Omics</chakra.h2>
            <Button
              variant="ghost"
              shape="icon"
              mr={{ md: -2.5 }}
              aria-label="Turn off the ’omics layer"
              onClick={() => change({ overlay: null })}
            >
              <X size={18} />
            </Button>
          </Flex>
          <OmicsPanel />
          {!isMobile && <OmicsLegend pt={2} borderTop="divider" />}
        </Stack>
      )}
    </>
  );
}
