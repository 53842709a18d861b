import { useCountView, useReadings } from '@tern/shared/platform';
import { offerFocus, useIsMobile } from '@tern/shared/runtime';
import type { Pin } from '@tern/shared/scene';
import { Box } from '@tern/shared/ui';
import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp, X } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { CollapsedBody } from './collapsed-body';
import { DrawerTitle } from './drawer-title';
import { FullBody } from './full-body';
import { IconButton } from './icon-button';
import { neighbourOf } from './neighbours';
import { SheetHandle } from './sheet-handle';
import { useSwipe } from './use-swipe';

export interface PlatformDrawerProps {
  pin: Pin;
  pins: readonly Pin[];
  /** Whether the phone's sheet shows everything, or only a summary. */
  isExpanded: boolean;
  onExpand: (isExpanded: boolean) => void;
  onSelect: (pin: Pin) => void;
  onClose: () => void;
}

export function PlatformDrawer({
  pin,
  pins,
  isExpanded,
  onExpand,
  onSelect,
  onClose,
}: PlatformDrawerProps): ReactElement {
  const isMobile = useIsMobile();
  const isCollapsed = isMobile && !isExpanded;
  const readings = useReadings(pin.platform);
  const heading = useRef<HTMLHeadingElement>(null);
  const swipe = useSwipe((isUpward) => (isUpward || isExpanded ? onExpand(isUpward) : onClose()));

  useCountView(pin.platform.obs_dataset_id);

  // Opening a platform brings the keyboard here. Previous and Next keep it, to be pressed again.
  useEffect(() => {
    const isInside = heading.current?.closest('section')?.contains(document.activeElement);

    if (!isInside) offerFocus(heading.current);
  }, [pin.platform.obs_dataset_id]);

  const expand = (): void => {
    heading.current?.focus({ preventScroll: true });
    onExpand(true);
  };

  const steps = pins.length > 1 && (
    <>
      <IconButton
        icon={ChevronLeft}
        label="Previous platform"
        onClick={() => onSelect(neighbourOf(pin, pins, -1))}
      />
      <IconButton
        icon={ChevronRight}
        label="Next platform"
        onClick={() => onSelect(neighbourOf(pin, pins, 1))}
      />
    </>
  );

  return (
    <>
      <Box px={4} pt={{ md: 2 }} pb={1.5} mdDown={{ touchAction: 'none' }} {...(isMobile && swipe)}>
        {isMobile && (
          <SheetHandle
            platformId={pin.platform.platform_id}
            onExpand={isCollapsed ? expand : undefined}
          />
        )}

        <DrawerTitle pin={pin} isCompact={isCollapsed} headingRef={heading}>
          {isMobile ? (
            <IconButton
              icon={isExpanded ? ChevronDown : ChevronUp}
              label={isExpanded ? 'Show less' : 'Show all readings'}
              aria-expanded={isExpanded}
              onClick={() => onExpand(!isExpanded)}
            />
          ) : (
            steps
          )}
          <IconButton icon={X} label="Close" onClick={onClose} />
        </DrawerTitle>
      </Box>

      {isCollapsed ? (
        <Box
          data-drawn={readings.all || readings.error ? 'readings' : undefined}
          flex={1}
          display="grid"
          alignContent="center"
          pb={2}
          touchAction="none"
          {...swipe}
        >
          <CollapsedBody pin={pin} readings={readings} onExpand={expand} />
        </Box>
      ) : (
        <FullBody pin={pin} readings={readings} steps={isMobile && steps} />
      )}
    </>
  );
}
