import type { Position } from '@tern/shared/domain';
import { useState } from 'react';

/** Ice differs within steps, so neither a rough position nor a remembered one will do. */
const OPTIONS: PositionOptions = { enableHighAccuracy: true, timeout: 20_000, maximumAge: 0 };
const ROUGH_METERS = 200;

const INSTEAD = 'Type the position, or place the pin.';
const REFUSED = `Your browser did not share your location. ${INSTEAD}`;
const NOT_FOUND = `Your location could not be found. ${INSTEAD}`;
const ROUGH = 'Your device gave only a rough location. Check the pin.';

export interface OwnPosition {
  isLocating?: boolean;
  problem?: string;
  locate: () => void;
}

export function useOwnPosition(onFound: (position: Position) => void): OwnPosition {
  const [state, setState] = useState<Omit<OwnPosition, 'locate'>>({});

  function locate(): void {
    if (state.isLocating) return;
    if (!('geolocation' in navigator)) return setState({ problem: NOT_FOUND });

    setState({ isLocating: true });
    navigator.geolocation.getCurrentPosition(
      ({ coords: { latitude, longitude, accuracy } }) => {
        setState({ problem: accuracy > ROUGH_METERS ? ROUGH : undefined });
        onFound({ latitude, longitude });
      },
      (error) =>
        setState({ problem: error.code === error.PERMISSION_DENIED ? REFUSED : NOT_FOUND }),
      OPTIONS,
    );
  }

  return { ...state, locate };
}
