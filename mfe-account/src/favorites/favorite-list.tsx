import { links, withQuery } from '@tern/shared/domain';
import { StatusBadge } from '@tern/shared/platform';
import { chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { RowLink } from '../platform-rows/row-link';
import { Location } from './row-parts';
import type { Row } from './rows';

export function FavoriteList({ rows }: { rows: readonly Row[] }): ReactElement {
  return (
    <chakra.ul aria-label="Favorites" layerStyle="card" overflow="hidden">
      {rows.map((row) => (
        <RowLink
          key={row.favorite.obs_dataset_favorite_id}
          to={withQuery(links.favorites(), { id: row.favorite.obs_dataset_favorite_id })}
          id={row.platform.org_platform_id}
          name={row.name}
        >
          <StatusBadge status={row.status} />
          <Location row={row} />
        </RowLink>
      ))}
    </chakra.ul>
  );
}
