import { FORECAST_STEP_SECONDS } from '@tern/shared/domain';
import { bus, useIsMobile } from '@tern/shared/runtime';
import { useEffect, useEffectEvent } from 'react';
import type { ShownOverlay } from '../use-overlay';
import type { ForecastTime } from './use-forecast-time';

/** Particles need time to show their way. */
const TICK_MS = { contours: 1500, particles: 3000, particlesOnPhone: 5000 };

export function trackSlider(action: 'play' | 'pause' | 'finished' | 'today' | 'move'): void {
  bus.emit('analytics:event', { name: 'slider', properties: { action } });
}

/** While it plays, steps one frame a tick. A frame's tick starts when it is on the map. */
export function usePlayback(
  isPlaying: boolean,
  { time, timeline, choose }: ForecastTime,
  { overlay, status }: Pick<ShownOverlay, 'overlay' | 'status'>,
  onFinished: () => void,
): void {
  const particlesMs = useIsMobile() ? TICK_MS.particlesOnPhone : TICK_MS.particles;
  const tickMs = overlay === 'surface_water_temperature' ? TICK_MS.contours : particlesMs;

  const step = useEffectEvent(() => {
    const next = Math.min(time + FORECAST_STEP_SECONDS, timeline.last);

    choose(next);
    if (next < timeline.last) return;

    trackSlider('finished');
    onFinished();
  });

  useEffect(() => {
    if (!isPlaying || status !== 'ready') return;

    const timer = setTimeout(() => step(), tickMs);
    return () => clearTimeout(timer);
  }, [isPlaying, status, time, tickMs]);
}
