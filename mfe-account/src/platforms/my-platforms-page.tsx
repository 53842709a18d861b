import { membershipsQuery, obsDatasetSummariesQuery, useUser } from '@tern/shared/api';
import { links, withQuery } from '@tern/shared/domain';
import { PageTitle, Pager, pageOf, useAddressState } from '@tern/shared/page';
import { RouterLink, useClock, useMediaQuery, usePageTitle, useQuery } from '@tern/shared/runtime';
import { Button, EmptyState, Flex, Link, Loading, Text } from '@tern/shared/ui';
import { Plus, RadioTower } from 'lucide-react';
import type { ReactElement } from 'react';
import { FITS_TABLE } from '../platform-rows/row-facts';
import { RowList } from '../platform-rows/row-list';
import { ProfileFrame } from '../profile-frame';
import { Waiting } from '../waiting';
import { PlatformDetail } from './platform-detail';
import { PlatformTable } from './platform-table';
import { factsOf, ownPlatforms } from './rows';

const TITLE = 'My Platforms';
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
    return <Waiting what="Your platforms" query={summaries.data ? memberships : summaries} />;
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
        <RowList
          label={TITLE}
          entries={page.items.map((row) => ({
            to: withQuery(links.myPlatforms(), { page: asked, id: row.obs_dataset_id }),
            name: row.platform_name,
            facts: factsOf(row),
          }))}
        />
      )}
      {page.count > 1 && <Pager page={page} onChange={change} />}
    </>
  );
}

export function MyPlatformsPage(): ReactElement {
  usePageTitle(TITLE);
  return (
    <ProfileFrame>
      <Flex alignItems="center" justifyContent="space-between" gap={2} flexWrap="wrap">
        <PageTitle>{TITLE}</PageTitle>
        <Button asChild variant="primary">
          <RouterLink to={links.addPlatform()}>
            <Plus size={16} /> Add a Platform
          </RouterLink>
        </Button>
      </Flex>
      <Platforms />
    </ProfileFrame>
  );
}
