import { membershipsQuery, obsDatasetSummariesQuery, useUser } from '@tern/shared/api';
import { links } from '@tern/shared/domain';
import { PageTitle, Pager, pageOf, useAddressState } from '@tern/shared/page';
import { RouterLink, useClock, useMediaQuery, usePageTitle, useQuery } from '@tern/shared/runtime';
import { Button, EmptyState, ErrorState, Flex, Link, Loading, Stack, Text } from '@tern/shared/ui';
import { Plus, RadioTower } from 'lucide-react';
import type { ReactElement } from 'react';
import { PlatformDetail } from './platform-detail';
import { PlatformList } from './platform-list';
import { PlatformTable } from './platform-table';
import { ownPlatforms } from './rows';

const TITLE = 'My Platforms';
const FITS_TABLE = '(min-width: 900px)';
const PAGE_SIZE = 25;

function NoPlatforms(): ReactElement {
  return (
    <EmptyState layerStyle="card" icon={<RadioTower />} title="You have no platforms." py={16}>
      <Text color="muted">
        The platforms of <Link to={links.myGroups()}>your groups</Link> show here.
      </Text>
    </EmptyState>
  );
}

function Platforms(): ReactElement {
  const user = useUser();
  const summaries = useQuery(obsDatasetSummariesQuery());
  const memberships = useQuery(membershipsQuery());
  const clock = useClock();
  const fitsTable = useMediaQuery(FITS_TABLE);
  const [query, change] = useAddressState();

  if (!user || !summaries.data || !memberships.data) {
    const { error, refetch } = summaries.data ? memberships : summaries;

    if (!error) return <Loading />;
    return (
      <ErrorState
        layerStyle="card"
        title="Your platforms could not be loaded"
        error={error}
        onRetry={() => void refetch()}
      />
    );
  }

  const rows = ownPlatforms(
    summaries.data,
    { role: user.role, memberships: memberships.data },
    clock,
  );
  if (rows.length === 0) return summaries.isFetching ? <Loading /> : <NoPlatforms />;

  const asked = query.get('page');
  const page = pageOf(rows, asked, PAGE_SIZE);
  const open = rows.find((row) => String(row.obs_dataset_id) === query.get('id'));
  if (open && !fitsTable) return <PlatformDetail row={open} page={asked} />;

  return (
    <>
      {fitsTable ? (
        <PlatformTable rows={page.items} />
      ) : (
        <PlatformList rows={page.items} page={asked} />
      )}
      {page.count > 1 && <Pager page={page} onChange={change} />}
    </>
  );
}

export function MyPlatformsPage(): ReactElement {
  usePageTitle(TITLE);
  return (
    <Stack gap={4} maxW="1200px" p={{ base: 4, md: 0 }}>
      <Flex alignItems="center" justifyContent="space-between" gap={2} flexWrap="wrap">
        <PageTitle>{TITLE}</PageTitle>
        <Button asChild variant="primary">
          <RouterLink to={links.addPlatform()}>
            <Plus size={16} /> Add a Platform
          </RouterLink>
        </Button>
      </Flex>
      <Platforms />
    </Stack>
  );
}
