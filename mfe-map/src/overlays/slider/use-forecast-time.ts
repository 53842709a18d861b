import { HOUR_SECONDS, frameTime } from '@tern/shared/domain';
import { useClock, usePreferences } from '@tern/shared/runtime';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { useIsCompact } from '../../screen/use-is-compact';
import { useMapState } from '../../view/use-map-state';
import { formatTimeParameter, parseTime } from './time-parameter';
import { buildTimeline, type Timeline } from './timeline';

const DEBOUNCE_MS = 500;

export interface ForecastTime {
  timeline: Timeline;
  /** The frame to show. */
  time: number;
  /** The present's hour. */
  now: number;
  /** Whether the time moves with the clock, as none is chosen. */
  followsClock: boolean;
  /** The link's time is beyond the forecast, so the present is shown. */
  isOutOfRange: boolean;
  /** Null goes back to the present. */
  choose: (time: number | null) => void;
}

/** The slider's time. It changes at once, and the URL follows when it rests. */
export function useForecastTime(): ForecastTime {
  const { query, setParameters } = useMapState();
  const { timeZone } = usePreferences();
  const isMobile = useIsCompact();
  const now = Math.floor(useClock().nowSeconds / HOUR_SECONDS) * HOUR_SECONDS;

  const inUrl = parseTime(query.get('time'));
  const [state, setState] = useState({ seen: inUrl, written: inUrl, linked: inUrl, chosen: inUrl });
  const { linked, chosen } = state;

  if (state.seen !== inUrl) {
    // An echo of what the slider wrote must not pull it back. Back, Forward and links do.
    const outside = inUrl !== state.written && { written: inUrl, linked: inUrl, chosen: inUrl };

    setState({ ...state, seen: inUrl, ...outside });
  }

  const write = useEffectEvent(() => {
    setState((last) => ({ ...last, written: chosen }));
    setParameters(
      { time: chosen === null ? null : formatTimeParameter(chosen) },
      { replace: true },
    );
  });

  useEffect(() => {
    if (chosen === inUrl) return;

    const timer = setTimeout(() => write(), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [chosen, inUrl]);

  const timeline = useMemo(
    () => buildTimeline({ now, timeZone, isMobile, linked }),
    [now, timeZone, isMobile, linked],
  );
  const isInRange = chosen !== null && chosen >= timeline.first && chosen <= timeline.last;

  // A narrower window, or a new day, can leave the chosen time behind.
  if (chosen !== null && !isInRange && linked !== chosen) setState({ ...state, linked: chosen });

  return {
    timeline,
    now,
    time: isInRange ? chosen : frameTime(now),
    followsClock: !isInRange,
    isOutOfRange: chosen !== null && !isInRange,
    choose: (time) => setState((last) => ({ ...last, chosen: time })),
  };
}
