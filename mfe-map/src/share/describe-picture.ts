import { formatTime } from '@tern/shared/domain';
import { describeMissing, describeRun } from '../overlays/describe';
import { QUANTITIES } from '../overlays/quantities';
import type { ShownOverlay } from '../overlays/use-overlay';
import type { Scene } from './use-scene';

/** The colors and the markers are of different times, so each has its own. */
export function describePicture(
  { overlay, fleet }: Scene,
  shown: ShownOverlay,
  { nowSeconds, timeZone }: { nowSeconds: number; timeZone: string },
): { title: string; details: string[] } {
  const at = (time: number): string => formatTime(time, timeZone, 'dated');
  const model = shown.time > nowSeconds ? 'Forecast' : 'Model';

  return {
    title: fleet?.selected?.platform.platform_name ?? QUANTITIES[overlay].title,
    details: [
      shown.issuedAt === null ? '' : `${model}: ${at(shown.time)}`,
      `Markers: ${at(nowSeconds)}`,
      [shown.isOld && describeRun(shown, nowSeconds), describeMissing(shown)]
        .filter(Boolean)
        .join('. '),
    ],
  };
}
