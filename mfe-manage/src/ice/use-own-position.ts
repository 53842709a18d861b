import type { Position } from '@tern/shared/domain';
import { notify } from '@tern/shared/ui';
import { useState } from 'react';

/** Ice differs within steps, so neither a rough position nor a remembered one will do. */
const OPTIONS: PositionOptions = { enableHighAccuracy: true, timeout: 20_000, maximumAge: 0 };
const ROUGH_METERS = 200;

const FAILED = 'Error fetching location. Please enable browser Location Access or enter manually.';
const ROUGH = 'Your device gave only a rough location. Check the pin.';

export interface OwnPosition {
  isLocating?: boolean;
  problem?: string;
  locate: () => void;
}

export function useOwnPosition(onFound: (position: Position) => void): OwnPosition {
  const [state, setState] = useState<Omit<OwnPosition, 'locate'>>({});

  function fail(): void {
    setState({});
    notify.error(FAILED);
  }

  function locate(): void {
    if (state.isLocating) return;
    if (!('geolocation' in navigator)) return fail();

    setState({ isLocating: true });
    navigator.geolocation.getCurrentPosition(
      ({ coords: { latitude, longitude, accuracy } }) => {
        setState({ problem: accuracy > ROUGH_METERS ? ROUGH : undefined });
        onFound({ latitude, longitude });
      },
      fail,
      OPTIONS,
    );
  }

  return { ...state, locate };
}
