import { parameterConfigurationsQuery, platformMarkersQuery } from '@tern/shared/api';
import { connectivity, links } from '@tern/shared/domain';
import { Page, PageTitle } from '@tern/shared/page';
import { useClock, usePageTitle, useQuery } from '@tern/shared/runtime';
import { Box, Flex, Span, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { ContributorLink } from '../page/contributor-link';
import { Pending } from '../page/pending';
import { PlatformList } from './platform-list';

const TITLE = 'Observing Platforms';

/** The keyboard's focus must not end up under the compare tray. */
const CLEAR_OF_TRAY = {
  '& :is(tbody, li) :is(a, button, input)': { scrollMarginBottom: '140px' },
};

export function ListPage(): ReactElement {
  const { nowSeconds } = useClock();
  const markers = useQuery(platformMarkersQuery());
  const configurations = useQuery(parameterConfigurationsQuery());
  const online = markers.data?.filter(
    ({ last_updated }) => connectivity(last_updated, nowSeconds) === 'Online',
  );

  usePageTitle(TITLE);
  return (
    <Page pt={5} gap={3.5} css={CLEAR_OF_TRAY}>
      <Flex alignItems="center" justifyContent="space-between" gap={3} flexWrap="wrap" mb={-1.5}>
        <Box>
          <PageTitle>{TITLE}</PageTitle>
          {markers.data && (
            <Text color="muted" mt={0.5}>
              <Span color="ink" fontWeight={700}>
                {online?.length} of {markers.data.length}
              </Span>{' '}
              platforms reported in the last 24 hours.
            </Text>
          )}
        </Box>
        <ContributorLink to={links.addPlatform()} label="Add a Platform" />
      </Flex>

      {markers.data && configurations.data ? (
        <PlatformList markers={markers.data} configurations={configurations.data} />
      ) : (
        <Pending name="The platforms" call={markers.data ? configurations : markers} />
      )}
    </Page>
  );
}
