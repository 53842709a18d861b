import { useSignedInAction } from '@tern/shared/runtime';
import { Pencil, SlidersHorizontal, Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { MapButton } from '../screen/map-button';
import { Slot } from '../screen/slots';
import { useMapState } from '../view/use-map-state';
import { TagRow, type TagRowProps } from './tag-row';
import { useOffersFavorites } from './use-filters';

/** The controls over the map that filter it. */
export function FilterBar({ filters, drawer }: TagRowProps): ReactElement {
  const { isEditing } = useMapState();
  const offersFavorites = useOffersFavorites();
  const { favoritesOnly } = filters.choices;
  const { button, isOpen, open, close } = drawer;
  const showFavorites = useSignedInAction('map-favorites', () =>
    filters.apply({ favoritesOnly: true }),
  );

  return (
    <>
      <Slot name="filters">
        <MapButton
          ref={button}
          icon={SlidersHorizontal}
          label="Filter"
          aria-expanded={isOpen}
          onClick={isOpen ? close : open}
        />
        <TagRow filters={filters} drawer={drawer} />
      </Slot>

      {offersFavorites && (
        <Slot name="favorites">
          <MapButton
            icon={Star}
            label="Favorites"
            compact
            aria-pressed={favoritesOnly}
            onClick={favoritesOnly ? () => filters.apply({ favoritesOnly: false }) : showFavorites}
          />
        </Slot>
      )}

      {offersFavorites && isEditing && !isOpen && (
        <Slot name="topLeft">
          <MapButton icon={Pencil} label="Finish Editing" variant="primary" onClick={open} />
        </Slot>
      )}
    </>
  );
}
