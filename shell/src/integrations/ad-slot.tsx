import { useUser } from '@tern/shared/api';
import type { AdSlotName } from '@tern/shared/contract';
import { usePreferences, useSessionStatus, useSite } from '@tern/shared/runtime';
import { Text, chakra, type HTMLChakraProps } from '@tern/shared/ui';
import { useEffect, useRef, useState, type ReactElement } from 'react';

/** Anything lower is a tracking pixel, or the empty line that an unfilled tag leaves. */
const MIN_HEIGHT_PX = 30;
const MAX_HEIGHT_PX = 280;

interface AdSlotProps extends HTMLChakraProps<'aside'> {
  name: AdSlotName;
}

/** It takes no room until the network has put something in it, so a blocked ad leaves no gap. */
function AdFrame({ name, ...style }: AdSlotProps): ReactElement {
  const frame = useRef<HTMLIFrameElement>(null);
  const [heightPx, setHeightPx] = useState(0);
  const isFilled = heightPx >= MIN_HEIGHT_PX;

  useEffect(() => {
    const onMessage = ({ source, data }: MessageEvent<{ adHeightPx?: unknown } | null>): void => {
      if (source === frame.current?.contentWindow && typeof data?.adHeightPx === 'number') {
        setHeightPx(Math.min(data.adHeightPx, MAX_HEIGHT_PX));
      }
    };

    addEventListener('message', onMessage);
    return () => removeEventListener('message', onMessage);
  }, []);

  return (
    <chakra.aside
      aria-label={`Advertisement, ${name}`}
      {...style}
      {...(!isFilled && { h: 0, py: 0, overflow: 'hidden', visibility: 'hidden' })}
    >
      <Text pb={1} textStyle="fine" color="muted" textAlign="center">
        Advertisement
      </Text>
      <iframe
        ref={frame}
        title={`Advertisement, ${name}`}
        src={`/ad-slots/${name}`}
        sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"
        referrerPolicy="origin"
        width="100%"
        height={isFilled ? heightPx : MAX_HEIGHT_PX}
      />
    </chakra.aside>
  );
}

/** Nothing loads until it is known that this person has not turned ads off. */
export function AdSlot(props: AdSlotProps): ReactElement | null {
  const isSet = useSite().ads?.slots.includes(props.name);
  const status = useSessionStatus();
  const user = useUser();
  const { showsAds } = usePreferences();
  const isWanted = status === 'signed-out' || (user && user.display_ads !== false && showsAds);

  return isSet && isWanted ? <AdFrame {...props} /> : null;
}
