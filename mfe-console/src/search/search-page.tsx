import { platformMarkersQuery } from '@tern/shared/api';
import type { PlatformMarker } from '@tern/shared/contract';
import {
  formatMomentAge,
  momentIn,
  links,
  matchesSearch,
  platformStatus,
  searchPlatforms,
} from '@tern/shared/domain';
import { FavoriteButton, StatusBadge, useFavorites, type Nicknames } from '@tern/shared/platform';
import { useClock, usePageTitle, useQuery } from '@tern/shared/runtime';
import { Flex, Link, Span, Stack } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { PageTitle } from '../page/page';
import { pageOf } from '../page/paging';
import { Pending } from '../page/pending';
import { Result, Results } from '../page/results';
import { SearchForm } from '../page/search-field';
import { useAddressState } from '../page/use-address-state';
import { identityLine } from '../platform/identity';

const PAGE_SIZE = 5;

/** Favourites whose nickname matches stand first. */
function findPlatforms(
  markers: readonly PlatformMarker[],
  nicknames: Nicknames,
  search: string,
): PlatformMarker[] {
  const byNickname = markers.filter(({ obs_dataset_id }) => {
    const nickname = nicknames.get(obs_dataset_id);

    return nickname && matchesSearch(search, [nickname]);
  });

  return [...new Set([...byNickname, ...searchPlatforms(markers, search)])];
}

export function SearchPage(): ReactElement {
  const [query, change] = useAddressState();
  const clock = useClock();
  const markers = useQuery(platformMarkersQuery());
  const nicknames = useFavorites();
  const search = query.get('query') ?? '';

  usePageTitle(search ? `Search: ${search}` : 'Search');
  return (
    <Stack gap={3} maxW="820px" mx="auto" p={{ base: 4, md: 0 }}>
      <PageTitle>Search</PageTitle>
      <SearchForm
        label="Platform ID or name"
        value={search}
        onSearch={(text) => change({ query: text })}
      />

      {markers.data ? (
        <Results
          page={pageOf(
            findPlatforms(markers.data, nicknames, search),
            query.get('page'),
            PAGE_SIZE,
          )}
          onChange={change}
          advice={
            <>
              Check the spelling, try fewer words, or <Link to={links.map()}>look on the map</Link>.
            </>
          }
        >
          {(marker) => (
            <Result
              key={marker.obs_dataset_id}
              to={links.platform(marker.obs_dataset_id)}
              eyebrow={identityLine(marker)}
              title={marker.platform_name}
              action={
                <FavoriteButton
                  obsDatasetId={marker.obs_dataset_id}
                  platformName={marker.platform_name}
                  color="border"
                />
              }
            >
              <Flex columnGap={3} flexWrap="wrap" textStyle="small">
                <StatusBadge status={platformStatus(marker, clock)} />
                <Span color="muted">
                  {marker.last_updated === null
                    ? 'No observations yet'
                    : `Updated ${formatMomentAge(momentIn(marker, marker.last_updated), clock.nowSeconds)}`}
                </Span>
                {nicknames.get(marker.obs_dataset_id) && (
                  <Span color="muted">Saved as “{nicknames.get(marker.obs_dataset_id)}”</Span>
                )}
              </Flex>
            </Result>
          )}
        </Results>
      ) : (
        <Pending name="The results" call={markers} />
      )}
    </Stack>
  );
}
