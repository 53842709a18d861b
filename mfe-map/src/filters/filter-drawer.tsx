import { useIsSignedIn } from '@tern/shared/runtime';
import type { Pin } from '@tern/shared/scene';
import { Box, Button, ErrorState, Flex, Loading, VisuallyHidden } from '@tern/shared/ui';
import type OlMap from 'ol/Map';
import type { ReactElement } from 'react';
import { EditView } from '../saved-views/edit-view';
import { SaveViewButton } from '../saved-views/save-view-button';
import { SavedViews } from '../saved-views/saved-views';
import { currentView } from '../saved-views/view-fields';
import { useMapState } from '../view/use-map-state';
import { FilterSections } from './filter-sections';
import type { FilterDrawerState } from './use-filter-drawer';
import { useOffersFavorites, type Filters } from './use-filters';

export interface FilterDrawerProps {
  map: OlMap;
  /** Every platform, whether or not it matches. */
  pins: readonly Pin[];
  filters: Filters;
  drawer: FilterDrawerState;
}

export function FilterDrawer({ map, pins, filters, drawer }: FilterDrawerProps): ReactElement {
  const offersViews = useOffersFavorites();
  const isSignedIn = useIsSignedIn();
  const { isEditing, viewId, overlay } = useMapState();
  const { error, retry, isComplete, matching = [], choices, context } = filters;

  if (error) {
    return (
      <ErrorState flex={1} title="The filters could not be loaded" error={error} onRetry={retry} />
    );
  }
  if (!isComplete) return <Loading flex={1} />;

  const platforms = `${matching.length} ${matching.length === 1 ? 'Platform' : 'Platforms'}`;
  const getView = (): ReturnType<typeof currentView> =>
    currentView(map, { choices, overlay, definitions: context.definitions });

  return (
    <>
      <Box
        position="relative"
        flex={1}
        minH={0}
        px={5}
        overflowY="auto"
        overscrollBehavior="contain"
        scrollPaddingTop={isEditing ? '200px' : undefined}
      >
        {offersViews && isEditing && (
          <EditView key={viewId} getView={getView} onDone={drawer.close} />
        )}
        {offersViews && isSignedIn && !isEditing && <SavedViews onOpen={drawer.close} />}
        <FilterSections pins={pins} filters={filters} />
      </Box>

      <Flex gap={2} px={{ base: 3, lg: 5 }} py={3} borderTop="divider" flexWrap="wrap">
        <Button variant="ghost" color="primary" px={2} onClick={filters.clear}>
          Clear All
        </Button>
        {offersViews && !isEditing && <SaveViewButton getView={getView} />}
        <Button variant="primary" flex={1} px={3} onClick={drawer.close}>
          Show {platforms}
        </Button>
        <VisuallyHidden role="status">{platforms}</VisuallyHidden>
      </Flex>
    </>
  );
}
