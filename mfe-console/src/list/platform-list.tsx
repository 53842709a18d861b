import type { ParameterConfiguration, PlatformMarker } from '@tern/shared/contract';
import { useBrand, useClock, useMediaQuery, usePreferences } from '@tern/shared/runtime';
import { Button, EmptyState, Flex, Span, Text, chakra } from '@tern/shared/ui';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { CompactPager, Pager } from '../page/pager';
import { pageOf } from '../page/paging';
import { useAddressState } from '../page/use-address-state';
import { NO_FILTERS, readListState, selectPlatforms } from './filters';
import { PlatformCards } from './platform-cards';
import { PlatformTable } from './platform-table';
import { buildRow } from './rows';
import { Toolbar } from './toolbar';

const PAGE_SIZE = 10;
const FITS_TABLE = '(min-width: 1100px)';

function ListHeading({ title, count }: { title: string; count: number }): ReactElement {
  return (
    <chakra.h2
      display="flex"
      alignItems="center"
      gap={2}
      h={10}
      mb="-1px"
      fontWeight={700}
      borderBottom="3px solid var(--tern-colors-accent)"
    >
      {title}{' '}
      <Span px={2} py="1px" bg="well" borderRadius="full" textStyle="fine">
        {count}
      </Span>
    </chakra.h2>
  );
}

function HiddenByFilters({ count, onShow }: { count: number; onShow: () => void }): ReactElement {
  return (
    <Flex alignItems="center" justifyContent="center" columnGap={1} flexWrap="wrap">
      <Text color="muted" textStyle="small">
        The filters hide {count} {count === 1 ? 'platform' : 'platforms'}.
      </Text>
      <Button
        variant="ghost"
        color="primary"
        px={2}
        textDecoration="underline"
        textUnderlineOffset="3px"
        onClick={onShow}
      >
        Clear filters
      </Button>
    </Flex>
  );
}

export interface PlatformListProps {
  title: string;
  markers: readonly PlatformMarker[];
  configurations: readonly ParameterConfiguration[];
}

/** Any set of platforms, searched, filtered, sorted and paged by the page's address. */
export function PlatformList({ title, markers, configurations }: PlatformListProps): ReactElement {
  const [query, change] = useAddressState();
  const clock = useClock();
  const preferences = usePreferences();
  const fitsTable = useMediaQuery(FITS_TABLE);

  const state = readListState(query, useBrand().filters.defaultLake);
  const { platforms, hiddenCount } = selectPlatforms(markers, state, clock);
  const page = pageOf(platforms, query.get('page'), PAGE_SIZE);
  const rows = page.items.map((marker) => buildRow(marker, { configurations, preferences, clock }));

  const hidden = hiddenCount > 0 && (
    <HiddenByFilters count={hiddenCount} onShow={() => change(NO_FILTERS)} />
  );
  const advice =
    markers.length > 0 ? 'No platform has that ID or name.' : 'No platform has been added yet.';

  return (
    <>
      <Flex alignItems="center" justifyContent="space-between" borderBottom="1px solid #C3C2B8">
        <ListHeading title={title} count={markers.length} />
        {fitsTable && page.total > 0 && <CompactPager page={page} onChange={change} />}
      </Flex>
      <Toolbar state={state} onChange={change} />

      {page.total === 0 ? (
        <EmptyState role="status" layerStyle="card" icon={<SearchX />} title="No results" py={16}>
          {hidden || <Text color="muted">{advice}</Text>}
        </EmptyState>
      ) : (
        <>
          {fitsTable ? (
            <PlatformTable rows={rows} sort={state.sort} onSort={(sort) => change({ sort })} />
          ) : (
            <>
              <PlatformCards rows={rows} />
              <Pager page={page} onChange={change} />
            </>
          )}
          {hidden}
        </>
      )}
    </>
  );
}
