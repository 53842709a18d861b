import { links } from '@tern/shared/domain';
import { StatusBadge } from '@tern/shared/platform';
import { RouterLink, offerFocus } from '@tern/shared/runtime';
import { Button, Flex, Link, Stack, chakra } from '@tern/shared/ui';
import { ArrowRight, ChevronLeft, Trash2 } from 'lucide-react';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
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
  const card = useRef<HTMLDivElement>(null);

  // The link that led here is gone, and the list may have been scrolled.
  useEffect(() => {
    scrollTo(0, 0);
    offerFocus(card.current);
  }, []);

  return (
    <>
      <Link
        to={links.favorites()}
        display="flex"
        alignItems="center"
        alignSelf="start"
        h="touch"
        my={-3}
      >
        <ChevronLeft size={18} /> All favorites
      </Link>

      <Stack
        ref={card}
        as="section"
        aria-label={row.name}
        tabIndex={-1}
        layerStyle="card"
        gap={3}
        p={4}
        outline="none"
      >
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
      </Stack>
    </>
  );
}
