import { links } from '@tern/shared/domain';
import { RouterLink } from '@tern/shared/runtime';
import { Button, Flex } from '@tern/shared/ui';
import { ArrowRight, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { RowDetail } from '../platform-rows/row-detail';
import { Nickname } from './nickname';
import { COLUMNS, factsOf, type Row } from './rows';

export interface FavoriteDetailProps {
  row: Row;
  onRemove: (row: Row) => void;
}

export function FavoriteDetail({ row, onRemove }: FavoriteDetailProps): ReactElement {
  return (
    <RowDetail
      name={row.name}
      back={{ to: links.favorites(), label: 'All favorites' }}
      heading={<Nickname row={row} textStyle="section" />}
      facts={factsOf(row)}
      dateLabel={COLUMNS.saved.label}
    >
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
