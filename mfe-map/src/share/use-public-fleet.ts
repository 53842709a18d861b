import { fetchAsVisitor, platformMarkersQuery, trajectoriesQuery } from '@tern/shared/api';
import type { ObsDatasetCollection, Trajectories } from '@tern/shared/contract';
import { HEADLINES, platformTypeGroup, type Unit } from '@tern/shared/domain';
import { useAttempt, type Attempt } from '@tern/shared/platform';
import { publicQuery, useClock } from '@tern/shared/runtime';
import { overlayReading, toPin, type Pin } from '@tern/shared/scene';
import { useMemo } from 'react';
import { matchingPins } from '../filters/match';
import { useFilters } from '../filters/use-filters';
import { toMeasured } from '../filters/use-tag-context';
import { useUnits } from '../overlays/use-units';
import type { Overlay } from '../view/map-state';
import { useMapState } from '../view/use-map-state';

export interface Fleet {
  pins: Pin[];
  voyages: Trajectories['features'];
  /** Undefined without an open platform, and when that is not public. */
  selected: Pin | undefined;
  unit: Unit | undefined;
}

/** What the map's filters leave of the platforms that a signed-out visitor sees. */
export function usePublicFleet(overlay: Overlay, selectedId: number | undefined): Attempt<Fleet> {
  const clock = useClock();
  const { showsPaths } = useMapState();
  const { choices, context } = useFilters(undefined, undefined, false);
  const reading = overlayReading(overlay);
  const unit = useUnits()(HEADLINES[reading]);
  const asksWhatIsMeasured = choices.tags.weather.length + choices.tags.water.length > 0;

  const { value: replies, ...attempt } = useAttempt(() =>
    Promise.all([
      fetchAsVisitor(platformMarkersQuery()),
      showsPaths ? fetchAsVisitor(trajectoriesQuery()) : undefined,
      asksWhatIsMeasured
        ? fetchAsVisitor(publicQuery<ObsDatasetCollection>('v1/obs-datasets.geojson'))
        : undefined,
    ]),
  );

  const value = useMemo(() => {
    if (!replies) return undefined;

    const [markers, trajectories, datasets] = replies;
    const all = markers.map((platform) => toPin(platform, unit, clock, reading));
    const selected = all.find(({ platform }) => platform.obs_dataset_id === selectedId);
    const matching = matchingPins(
      all,
      { ...choices, favoritesOnly: false },
      { ...context, measured: datasets ? toMeasured(datasets) : new Map() },
    );
    const pins = selected && !matching.includes(selected) ? [...matching, selected] : matching;
    const movingIds = pins
      .filter(({ platform }) => platformTypeGroup(platform.platform_type) === 'moving')
      .map(({ platform }) => platform.obs_dataset_id);
    const voyages = (trajectories?.features ?? []).filter(({ properties }) =>
      movingIds.includes(properties.obs_dataset_id),
    );

    return { pins, voyages, selected, unit };
  }, [replies, unit, clock, reading, selectedId, choices, context]);

  return { ...attempt, value };
}
