import { LocateFixed } from 'lucide-react';
import type { ReactElement } from 'react';
import { MapButton } from '../screen/map-button';
import { Slot } from '../screen/slots';
import type { NearMe } from './use-near-me';

export function NearMeButton({ nearMe }: { nearMe: NearMe }): ReactElement {
  const { isShown, buttonRef, open, close } = nearMe;

  return (
    <Slot name="bottomRight">
      <MapButton
        ref={buttonRef}
        icon={LocateFixed}
        label="Near me"
        aria-expanded={isShown}
        onClick={isShown ? close : open}
      />
    </Slot>
  );
}
