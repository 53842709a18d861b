import type { PlatformMarker } from '@tern/shared/contract';
import { useAddressState } from '@tern/shared/page';
import { useMemo } from 'react';
import { MOST_COMPARED, datasetIdsOf, readSelection } from '../compare/selection';

/** The platforms in the compare tray. */
export interface Comparison {
  platforms: PlatformMarker[];
  isFull: boolean;
  has: (platform: PlatformMarker) => boolean;
  toggle: (platform: PlatformMarker) => void;
  clear: () => void;
}

export function useComparison(markers: readonly PlatformMarker[]): Comparison {
  const [query, change] = useAddressState();
  const list = query.get('compare');
  const { platforms } = useMemo(() => readSelection(list, markers), [list, markers]);
  const ids = datasetIdsOf(platforms);

  const choose = (next: number[]): void =>
    change({ compare: next.join(',') || null, page: query.get('page') });

  return {
    platforms,
    isFull: platforms.length >= MOST_COMPARED,
    has: ({ obs_dataset_id: id }) => ids.includes(id),
    toggle: ({ obs_dataset_id: id }) =>
      choose(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]),
    clear: () => choose([]),
  };
}
