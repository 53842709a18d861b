import type { Pin } from '@tern/shared/scene';

function westToEast(a: Pin, b: Pin): number {
  return (
    a.platform.longitude - b.platform.longitude ||
    a.platform.obs_dataset_id - b.platform.obs_dataset_id
  );
}

/** The next platform to the west (-1) or the east (1). Past the last it starts again. */
export function neighbourOf(pin: Pin, pins: readonly Pin[], step: -1 | 1): Pin {
  const ordered = [...pins].sort(westToEast);
  const index = ordered.findIndex(
    ({ platform }) => platform.obs_dataset_id === pin.platform.obs_dataset_id,
  );

  return ordered.at((index + step) % ordered.length) ?? pin;
}
