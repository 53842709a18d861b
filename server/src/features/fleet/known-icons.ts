import { setTimeout as sleep } from 'node:timers/promises';
import type { PlatformMarker } from '@tern/shared/contract';
import type { Services } from '../../infra/services';
import { listMarkerIcons } from './marker-icons';

const MAX_WAIT_MS = 2000;

/** Lists the icons once for each change. If the bucket is down, the map has those last known. */
export function createIconAdder({
  blobs,
  log,
  notify,
}: Pick<Services, 'blobs' | 'log' | 'notify'>): (
  markers: PlatformMarker[],
) => Promise<PlatformMarker[]> {
  let known = new Map<number, string>();
  let listing: Promise<unknown> | undefined;

  async function list(): Promise<void> {
    try {
      known = await listMarkerIcons(blobs);
    } catch (error) {
      listing = undefined;
      log.warn({ err: error }, 'The marker icons could not be listed');
    }
  }

  notify.subscribe('platforms', () => (listing = undefined));

  return async (markers) => {
    await (listing ??= Promise.race([list(), sleep(MAX_WAIT_MS, null, { ref: false })]));

    return markers.map((marker) => ({ ...marker, marker_icon: known.get(marker.organization_id) }));
  };
}
