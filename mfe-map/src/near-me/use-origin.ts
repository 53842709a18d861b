import { useRef, useState } from 'react';
import type { Position } from '../view/movement';

/** Where distances are measured from. */
export interface Origin extends Position {
  label: string;
}

export const DEFAULT_ORIGIN: Origin = {
  latitude: 42.9,
  longitude: -86.27,
  label: 'a default point off Holland, Michigan',
};

export const OWN_LABEL = 'your location';

const OPTIONS: PositionOptions = { timeout: 15_000, maximumAge: 120_000 };
const REFUSED = 'Your browser did not share your location. Type a place instead.';
const NOT_FOUND = 'Your location could not be found. Type a place instead.';

interface State {
  origin?: Origin;
  isLocating?: boolean;
  /** Why the visitor's own location is not used. */
  problem?: string;
}

export interface OriginState extends State {
  locate: () => void;
  choose: (origin: Origin) => void;
}

/** The visitor's position is kept in memory only: never in the address, nor in storage. */
export function useOrigin(): OriginState {
  const [state, setState] = useState<State>({});
  const turn = useRef(0);

  function locate(): void {
    const mine = ++turn.current;
    // A place that was chosen while the browser was asking stands.
    const settle = (next: State): void => {
      if (turn.current === mine) setState(next);
    };
    const fail = (problem: string): void =>
      settle({ origin: state.origin ?? DEFAULT_ORIGIN, problem });

    if (!('geolocation' in navigator)) return fail(NOT_FOUND);

    setState({ origin: state.origin, isLocating: true });
    navigator.geolocation.getCurrentPosition(
      ({ coords: { latitude, longitude } }) =>
        settle({ origin: { latitude, longitude, label: OWN_LABEL } }),
      (error) => fail(error.code === error.PERMISSION_DENIED ? REFUSED : NOT_FOUND),
      OPTIONS,
    );
  }

  function choose(origin: Origin): void {
    turn.current++;
    setState({ origin });
  }

  return { ...state, locate, choose };
}
