import { links } from '@tern/shared/domain';
import { StatusBadge } from '@tern/shared/platform';
import { RouterLink } from '@tern/shared/runtime';
import { Button, Flex, chakra } from '@tern/shared/ui';
import { ArrowRight, Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { RowDetail } from '../platform-rows/row-detail';
import { Nickname } from './nickname';
import { DateSaved, Location } from './row-parts';
import { COLUMNS, type Column, type Row } from './rows';

function Fact({ column, children }: { column: Column; children: ReactNode }): ReactElement {
  return (
    <Flex justifyContent="space-between" gap={4} py={3} borderTop="divider">
      <chakra.dt color="muted">{COLUMNS[column].label}</chakra.dt>
      <Flex as="dd" fontWeight={600} overflowWrap="anywhere">
        {children}
      </Flex>
    </Flex>
  );
}

export interface FavoriteDetailProps {
  row: Row;
  onRemove: (row: Row) => void;
}

export function FavoriteDetail({ row, onRemove }: FavoriteDetailProps): ReactElement {
  return (
    <RowDetail name={row.name} back={{ to: links.favorites(), label: 'All favorites' }}>
      <Nickname row={row} textStyle="section" />
      <dl>
        <Fact column="id">{row.platform.org_platform_id}</Fact>
        <Fact column="location">
          <Location row={row} />
        </Fact>
        <Fact column="saved">
          <DateSaved row={row} />
        </Fact>
        <Fact column="status">
          <StatusBadge status={row.status} />
        </Fact>
      </dl>

      <Flex gap={2}>
        <Button asChild variant="primary" flex={1}>
          <RouterLink to={links.platform(row.platform.obs_dataset_id)}>
            Open <ArrowRight size={16} />
          </RouterLink>
        </Button>
        <Button flex={1} onClick={() => onRemove(row)}>
          <Trash2 size={16} /> Remove
        </Button>
      </Flex>
    </RowDetail>
  );
}
