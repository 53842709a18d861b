import { links } from '@tern/shared/domain';
import { Breadcrumb, PageTitle } from '@tern/shared/page';
import { lazyComponent, useIsMobile, useLocation, usePageTitle } from '@tern/shared/runtime';
import { Flex, Link, LinkTabs, LoadBoundary, chakra, type LinkTab } from '@tern/shared/ui';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { ManageMembers } from '../../members/manage-members';
import { ProfileFrame } from '../../profile-frame';
import { GroupOfAddress, type GroupProps } from '../group-of-address';
import { VerifiedMark } from '../marks';

// It brings the editor, which answering a request to join does not need.
const GeneralTab = lazyComponent(async () => (await import('./general-tab')).GeneralTab);

const TABS = [
  { key: 'general', label: 'General', Panel: GeneralTab },
  { key: 'members', label: 'Members', Panel: ManageMembers },
] as const;

function TabList({ tabs }: { tabs: readonly LinkTab[] }): ReactElement {
  return (
    <chakra.nav aria-label="Settings" layerStyle="card">
      {tabs.map(({ label, to }) => (
        <Link
          key={label}
          to={to}
          variant="plain"
          display="flex"
          alignItems="center"
          justifyContent="space-between"
          p={4}
          fontWeight={700}
          borderTop="divider"
          _first={{ borderTop: 'none' }}
        >
          {label} <ChevronRight size={18} />
        </Link>
      ))}
    </chakra.nav>
  );
}

function Settings({ group }: GroupProps): ReactElement {
  const { organization_id: id, name } = group;
  const { hash } = useLocation();
  const isMobile = useIsMobile();
  const current = TABS.find(({ key }) => hash === `#${key}`) ?? (isMobile ? undefined : TABS[0]);
  const tabs = TABS.map(({ key, label }) => ({
    label,
    to: links.groupSettings(id, key),
    isCurrent: key === current?.key,
  }));

  usePageTitle(`Manage ${name}`);
  return (
    <ProfileFrame>
      <Breadcrumb parents={[{ label: 'My Groups', to: links.myGroups() }]} current="Manage" />
      <div>
        <PageTitle>{name}</PageTitle>
        <Flex alignItems="center" gap={4} mt={1}>
          <VerifiedMark group={group} />
          <Link to={links.group(id)} textStyle="caption" py={3} my={-3}>
            View Group
          </Link>
        </Flex>
      </div>
      {current ? (
        <>
          <LinkTabs label="Settings" tabs={tabs} />
          <LoadBoundary key={current.key} name={`The ${current.label} tab`}>
            <current.Panel group={group} />
          </LoadBoundary>
        </>
      ) : (
        <TabList tabs={tabs} />
      )}
    </ProfileFrame>
  );
}

export function GroupSettingsPage(): ReactElement {
  return <GroupOfAddress View={Settings} />;
}
