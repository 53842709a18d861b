import type { ParameterConfiguration, PlatformMarker } from '@tern/shared/contract';
import { CompactPager, Pager, pageOf, useAddressState } from '@tern/shared/page';
import { useBrand, useClock, useMediaQuery, usePreferences } from '@tern/shared/runtime';
import { Flex } from '@tern/shared/ui';
import { useMemo, type ReactElement } from 'react';
import { Pending } from '../page/pending';
import { CompareTray } from './compare-tray';
import { NO_FILTERS, filterPlatforms, readListState, sortPlatforms } from './filters';
import { ListTabs } from './list-tabs';
import { NarrowTable } from './narrow-table';
import { NoFavorites } from './no-favorites';
import { HiddenByFilters, NoResults } from './no-results';
import { PlatformTable } from './platform-table';
import { PlatformTiles } from './platform-tiles';
import { buildRow } from './rows';
import { FAVORITES_TAB, MY_PLATFORMS_TAB } from './tabs';
import { Toolbar } from './toolbar';
import { useComparison } from './use-comparison';
import { useTabs } from './use-tabs';

/** Twelve tiles fill rows of two, three and four. */
const PAGE_SIZES = { table: 10, tiles: 12 };
const FITS_TABLE = '(min-width: 1260px)';

export interface PlatformListProps {
  markers: readonly PlatformMarker[];
  configurations: readonly ParameterConfiguration[];
}

/** The platforms of one tab, searched, filtered, sorted and paged by the page's address. */
export function PlatformList({ markers, configurations }: PlatformListProps): ReactElement {
  const [query, change] = useAddressState();
  const clock = useClock();
  const preferences = usePreferences();
  const { defaultLake } = useBrand().filters;
  const isWide = useMediaQuery(FITS_TABLE);
  const comparison = useComparison(markers);
  const { tabs, current, awaited } = useTabs(markers);
  const isOwn = current.key === MY_PLATFORMS_TAB;
  const isFavorites = current.key === FAVORITES_TAB;

  const state = useMemo(
    () => readListState(query, defaultLake, current.isPersonal),
    [query, defaultLake, current],
  );
  const { sort, view } = state;
  const sorted = useMemo(() => sortPlatforms(current.platforms, sort), [current, sort]);
  const { platforms, hiddenCount } = filterPlatforms(sorted, state, clock);
  const page = pageOf(platforms, query.get('page'), PAGE_SIZES[view]);
  const rows = page.items.map((marker) => ({
    ...buildRow(marker, { configurations, preferences, clock, isOwn }),
    isRenamable: isFavorites,
  }));

  const hidden = { count: hiddenCount, onShow: () => change(NO_FILTERS) };
  const showsTable = view === 'table' && isWide;
  const Cards = view === 'tiles' ? PlatformTiles : NarrowTable;
  const isBare = isFavorites && current.platforms.length === 0;

  if (awaited) return <Pending name="Your groups" call={awaited} />;

  return (
    <>
      <Flex alignItems="center" justifyContent="space-between" borderBottom="1px solid #C3C2B8">
        <ListTabs tabs={tabs} current={current} />
        {showsTable && page.total > 0 && <CompactPager page={page} onChange={change} />}
      </Flex>

      {isBare ? <NoFavorites /> : <Toolbar state={state} onChange={change} />}
      {!isBare && page.total === 0 && <NoResults tab={current} {...hidden} />}

      {page.total > 0 && (
        <>
          {showsTable ? (
            <PlatformTable
              rows={rows}
              comparison={comparison}
              sort={sort}
              onSort={(next) => change({ sort: next })}
            />
          ) : (
            <Cards rows={rows} comparison={comparison} />
          )}
          {!showsTable && page.count > 1 && <Pager page={page} onChange={change} />}
        </>
      )}

      {(page.total > 0 || comparison.platforms.length > 0) && (
        <CompareTray comparison={comparison} />
      )}
      {page.total > 0 && hiddenCount > 0 && <HiddenByFilters {...hidden} />}
    </>
  );
}
