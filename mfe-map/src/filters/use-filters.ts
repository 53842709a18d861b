import { bus, useBrand, useIsSignedIn } from '@tern/shared/runtime';
import type { Pin } from '@tern/shared/scene';
import { useMemo } from 'react';
import { useMapState } from '../view/use-map-state';
import { NO_CHOICES, type Change, type Choices } from './choices';
import { matchingPins } from './match';
import { useTagContext, type TagContextResult } from './use-tag-context';

export interface Filters extends TagContextResult {
  choices: Choices;
  /** The platforms that match. Undefined until that is known. */
  matching: Pin[] | undefined;
  /** Those, and the open platform even if it does not match. */
  shown: Pin[] | undefined;
  apply: (change: Change) => void;
  clear: () => void;
}

/** Whether the brand offers the Favorites filter and saved views. */
export function useOffersFavorites(): boolean {
  const { switches } = useBrand();

  return switches.favorites && switches.filterFavorites;
}

function useChoices(): Choices {
  const { defaultLake } = useBrand().filters;
  const state = useMapState();
  const isOffered = useOffersFavorites();
  const isSignedIn = useIsSignedIn();
  const { statuses, tags } = state;
  const lake = state.lake ?? defaultLake ?? 'all';
  const favoritesOnly = state.favoritesOnly && isOffered && isSignedIn;

  return useMemo(
    () => ({ lake, statuses, tags, favoritesOnly }),
    [lake, statuses, tags, favoritesOnly],
  );
}

export function useFilters(
  pins: readonly Pin[] | undefined,
  open: Pin | undefined,
  isDrawerOpen: boolean,
): Filters {
  const { defaultLake } = useBrand().filters;
  const { change } = useMapState();
  const choices = useChoices();
  const result = useTagContext(choices, isDrawerOpen);
  const { context } = result;
  // Markers wait for a link's tags. They must not vanish while the drawer fetches the other tags.
  const isKnown = result.isComplete || result.error !== null || isDrawerOpen;

  const matching = useMemo(
    () => (pins && isKnown ? matchingPins(pins, choices, context) : undefined),
    [pins, isKnown, choices, context],
  );
  const extra = matching && open && !matching.includes(open) ? open : undefined;
  const shown = useMemo(
    () => (matching && extra ? [...matching, extra] : matching),
    [matching, extra],
  );

  const apply = (changes: Change): void => {
    const isNewLake = changes.lake !== undefined && changes.lake !== choices.lake;
    // Without a position of its own, the map frames the lake.
    const parameters = isNewLake
      ? { coords: null, platform: null, favorite_platform: null }
      : undefined;

    change(changes.lake === 'all' && !defaultLake ? { ...changes, lake: null } : changes, {
      parameters,
    });
    bus.emit('analytics:event', {
      name: 'filter',
      properties: { filter: Object.keys(changes).join() },
    });
  };

  const clear = (): void => apply({ ...NO_CHOICES, showsPaths: true });

  return { ...result, choices, matching, shown, apply, clear };
}
