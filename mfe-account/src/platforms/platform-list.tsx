import { links, withQuery } from '@tern/shared/domain';
import { StatusBadge } from '@tern/shared/platform';
import { chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { RowLink } from '../platform-rows/row-link';
import { Location } from './row-parts';
import type { Row } from './rows';

export interface PlatformListProps {
  rows: readonly Row[];
  /** The address's page, which the detail page leads back to. */
  page: string | null;
}

export function PlatformList({ rows, page }: PlatformListProps): ReactElement {
  return (
    <chakra.ul aria-label="My Platforms" layerStyle="card" overflow="hidden">
      {rows.map((row) => (
        <RowLink
          key={row.obs_dataset_id}
          to={withQuery(links.myPlatforms(), { page, id: row.obs_dataset_id })}
          id={row.org_platform_id}
          name={row.platform_name}
        >
          <StatusBadge status={row.status} />
          <Location row={row} />
        </RowLink>
      ))}
    </chakra.ul>
  );
}
