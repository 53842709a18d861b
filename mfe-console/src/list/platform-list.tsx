import type { ParameterConfiguration, PlatformMarker } from '@tern/shared/contract';
import { useBrand, useClock, useMediaQuery, usePreferences } from '@tern/shared/runtime';
import { Button, EmptyState, Flex, Text } from '@tern/shared/ui';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { CompactPager, Pager } from '../page/pager';
import { pageOf } from '../page/paging';
import { useAddressState } from '../page/use-address-state';
import { NO_FILTERS, readListState, selectPlatforms } from './filters';
import { ListTabs } from './list-tabs';
import { NoFavorites } from './no-favorites';
import { PlatformCards } from './platform-cards';
import { PlatformTable } from './platform-table';
import { buildRow } from './rows';
import { Toolbar } from './toolbar';
import { FAVORITES_TAB, useTabs } from './use-tabs';

const PAGE_SIZE = 10;
const FITS_TABLE = '(min-width: 1100px)';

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
  markers: readonly PlatformMarker[];
  configurations: readonly ParameterConfiguration[];
}

/** The platforms of one tab, searched, filtered, sorted and paged by the page's address. */
export function PlatformList({ markers, configurations }: PlatformListProps): ReactElement {
  const [query, change] = useAddressState();
  const clock = useClock();
  const preferences = usePreferences();
  const fitsTable = useMediaQuery(FITS_TABLE);
  const { tabs, current } = useTabs(markers);
  const isFavorites = current.key === FAVORITES_TAB;

  const state = readListState(query, useBrand().filters.defaultLake, isFavorites);
  const { platforms, hiddenCount } = selectPlatforms(current.platforms, state, clock);
  const page = pageOf(platforms, query.get('page'), PAGE_SIZE);
  const rows = page.items.map((marker) => buildRow(marker, { configurations, preferences, clock }));

  const hidden = hiddenCount > 0 && (
    <HiddenByFilters count={hiddenCount} onShow={() => change(NO_FILTERS)} />
  );
  const advice =
    current.platforms.length > 0
      ? 'No platform in this list has that ID or name.'
      : 'No platform has been added yet.';

  const head = (
    <Flex alignItems="center" justifyContent="space-between" borderBottom="1px solid #C3C2B8">
      <ListTabs tabs={tabs} current={current} />
      {fitsTable && page.total > 0 && <CompactPager page={page} onChange={change} />}
    </Flex>
  );

  if (isFavorites && current.platforms.length === 0) {
    return (
      <>
        {head}
        <NoFavorites />
      </>
    );
  }

  return (
    <>
      {head}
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
