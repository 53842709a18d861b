import { Box, Button, Flex, Text, chakra } from '@tern/shared/ui';
import { InfoTip } from '@tern/shared/ui/info-tip';
import { ChevronDown, ChevronUp, Layers, X } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { MapButton } from '../../screen/map-button';
import { Slot } from '../../screen/slots';
import { useIsCompact } from '../../screen/use-is-compact';
import { OVERLAY_LABELS } from '../kinds';
import { useLegend } from '../use-legend';
import type { ShownOverlay } from '../use-overlay';
import { useOverlayChoice } from '../use-overlay-choice';
import { LegendBar } from './legend-bar';
import { OverlayCards } from './overlay-cards';
import { OverlayStatus } from './overlay-status';
import { StretchSwitch } from './stretch-switch';

const TITLE = 'Map Overlays';
const SMALL_BUTTON = {
  variant: 'ghost',
  shape: 'icon',
  ml: 'auto',
  mr: -2,
  boxSize: { base: 'touch', md: 8 },
} as const;

/** Open on a large screen, and otherwise behind a button. A phone's legend stands with the slider. */
export function OverlaysPanel({ shown }: { shown: ShownOverlay }): ReactElement {
  const isCompact = useIsCompact();
  const [isOpen = !isCompact, setIsOpen] = useState<boolean>();
  const choice = useOverlayChoice();
  const { chosen } = choice;
  const legend = useLegend(shown);
  const toggle = useRef<HTMLButtonElement>(null);
  const toggling = { ref: toggle, 'aria-expanded': isOpen, onClick: () => setIsOpen(!isOpen) };

  const close = (): void => {
    setIsOpen(false);
    toggle.current?.focus();
  };

  return (
    <>
      {isCompact && (
        <Slot name="topRight">
          <MapButton icon={Layers} label={TITLE} compact order={1} {...toggling} />
        </Slot>
      )}

      {(isOpen || !isCompact) && (
        <Slot name="panels">
          <chakra.section
            aria-label={TITLE}
            layerStyle="floating"
            order={-1}
            flexShrink={chosen === 'omics' ? 0 : 1}
            minH={0}
            overflowY="auto"
            px={3.5}
            py={1.5}
          >
            <Flex alignItems="center" gap={1}>
              <chakra.h2 textStyle="cardTitle">{TITLE}</chakra.h2>
              <InfoTip label="About the overlays">
                These layers come from model data and have forecast data. Buoys and other platforms
                do not have forecast data. Select any water for the model’s values there.
              </InfoTip>
              {isCompact ? (
                <Button {...SMALL_BUTTON} aria-label="Close the overlays" onClick={close}>
                  <X size={18} />
                </Button>
              ) : (
                <Button {...SMALL_BUTTON} aria-label="Overlay choices" {...toggling}>
                  {isOpen ? <ChevronUp size={18} /> : <ChevronDown size={18} />}
                </Button>
              )}
            </Flex>

            {isOpen && (
              <Box mt={1.5} mb={2}>
                <OverlayCards
                  {...choice}
                  onChoose={(overlay) => {
                    choice.onChoose(overlay);
                    if (isCompact) close();
                  }}
                />
              </Box>
            )}

            {!isCompact && chosen && chosen !== 'omics' && (
              <Box borderTop="divider" pb={0.5}>
                <Flex alignItems="center">
                  <Text textStyle="caption" fontWeight={700}>
                    {legend ? `${legend.title}, ${legend.symbol}` : OVERLAY_LABELS[chosen]}
                  </Text>
                  <Button
                    {...SMALL_BUTTON}
                    aria-label={`Turn off ${OVERLAY_LABELS[chosen]}`}
                    onClick={() => {
                      choice.onChoose(chosen);
                      toggle.current?.focus();
                    }}
                  >
                    <X size={16} />
                  </Button>
                </Flex>
                {legend && <LegendBar legend={legend} />}
                <OverlayStatus shown={shown} />
              </Box>
            )}
            {isOpen && shown.isCold && <StretchSwitch />}
          </chakra.section>
        </Slot>
      )}
    </>
  );
}
