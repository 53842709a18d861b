import { favoritesQuery, platformMarkersQuery } from '@tern/shared/api';
import { links, withQuery } from '@tern/shared/domain';
import {
  useClock,
  useMediaQuery,
  usePageTitle,
  useQuery,
  useSearchParams,
  useSwitch,
} from '@tern/shared/runtime';
import { EmptyState, Link, Text, chakra } from '@tern/shared/ui';
import { Star } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { FITS_TABLE } from '../platform-rows/row-facts';
import { RowList } from '../platform-rows/row-list';
import { ProfileFrame } from '../profile-frame';
import { Waiting } from '../waiting';
import { FavoriteDetail } from './favorite-detail';
import { FavoriteTable } from './favorite-table';
import { RemoveDialog } from './remove-dialog';
import { buildRows, factsOf, sortRows, type Row, type Sort } from './rows';
import { SavedViews } from './saved-views';

const TITLE = 'My Favorites';

function NoFavorites(): ReactElement {
  return (
    <EmptyState layerStyle="card" icon={<Star />} title="You have no favorite platforms." py={16}>
      <Text color="muted">
        Press the star beside a platform, <Link to={links.map()}>on the map</Link> or{' '}
        <Link to={links.console()}>in the console</Link>.
      </Text>
    </EmptyState>
  );
}

function Favorites({ onRemove }: { onRemove: (row: Row) => void }): ReactElement {
  const favorites = useQuery(favoritesQuery());
  const platforms = useQuery(platformMarkersQuery());
  const clock = useClock();
  const fitsTable = useMediaQuery(FITS_TABLE);
  const [query] = useSearchParams();
  const [sort, setSort] = useState<Sort>({ column: 'name', direction: 'ascending' });

  if (!favorites.data || !platforms.data) {
    return <Waiting what="Your favorites" query={favorites.data ? platforms : favorites} />;
  }

  const rows = sortRows(buildRows(favorites.data, platforms.data, clock), sort);
  if (rows.length === 0) return <NoFavorites />;
  if (fitsTable)
    return <FavoriteTable rows={rows} sort={sort} onSort={setSort} onRemove={onRemove} />;

  const open = rows.find((row) => String(row.favorite.obs_dataset_favorite_id) === query.get('id'));
  if (open) return <FavoriteDetail row={open} onRemove={onRemove} />;

  const entries = rows.map((row) => ({
    to: withQuery(links.favorites(), { id: row.favorite.obs_dataset_favorite_id }),
    name: row.name,
    facts: factsOf(row),
  }));
  return <RowList label="Favorites" entries={entries} />;
}

export function FavoritesPage(): ReactElement {
  const [removing, setRemoving] = useState<Row>();
  const heading = useRef<HTMLHeadingElement>(null);
  const hasViews = useSwitch('filterFavorites');

  usePageTitle(TITLE);
  return (
    <ProfileFrame>
      <chakra.h1 ref={heading} tabIndex={-1} textStyle="pageTitle" outline="none">
        {TITLE}
      </chakra.h1>
      <Favorites onRemove={setRemoving} />
      {hasViews && <SavedViews />}

      {removing && (
        <RemoveDialog row={removing} onClose={() => setRemoving(undefined)} focusAfter={heading} />
      )}
    </ProfileFrame>
  );
}
