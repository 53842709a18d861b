import { links, platformTypeLabel } from '@tern/shared/domain';
import { Breadcrumb, Page, PageTitle } from '@tern/shared/page';
import { usePageTitle } from '@tern/shared/runtime';
import { Flex, Link, LinkTabs, LoadBoundary, Notice, Stack, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { StatusStrip } from './status-strip';
import type { TabProps } from './tab-props';
import { ParameterPage, TABS, type Tab } from './tabs';

export interface Place {
  tab: Tab;
  parameterId: number | null;
}

export function ConsolePage({ tab, parameterId, ...props }: TabProps & Place): ReactElement {
  const { platform } = props;
  const { obs_dataset_id: id, platform_name: name, organization_name: owner } = platform;

  usePageTitle(`${tab.label} · ${name}`);
  return (
    <Page>
      <Stack gap={1}>
        <Breadcrumb
          parents={[
            { label: 'Observing Platforms', to: `${links.console()}#my-platforms` },
            { label: name, to: links.platform(id) },
          ]}
          current={tab.label}
        />
        <Flex alignItems="center" justifyContent="space-between" gap={3} flexWrap="wrap">
          <Stack gap={0.5} minW={0}>
            <PageTitle>{name}</PageTitle>
            <Text color="muted" overflowWrap="anywhere">
              {platform.org_platform_id} · {platformTypeLabel(platform.platform_type)} · {owner}
            </Text>
          </Stack>
          <StatusStrip platform={platform} />
        </Flex>
        <LinkTabs
          label="Management"
          tabs={TABS.map(({ key, label }) => ({
            label,
            to: links.manage(id, key),
            isCurrent: key === tab.key,
          }))}
        />
      </Stack>

      {!platform.is_public && (
        <Notice>
          This platform is not public yet. Only members of{' '}
          <Link to={links.group(platform.organization_id)}>{owner}</Link> can see it until a site
          admin verifies the group.
        </Notice>
      )}
      {platform.collectionStatus === 'testing' && (
        <Notice>
          This platform is being tested. This console shows its test readings, which the public
          never sees.
        </Notice>
      )}

      <LoadBoundary key={`${tab.key} ${parameterId}`} name={`The ${tab.label} tab`}>
        {parameterId === null ? (
          <tab.Body {...props} />
        ) : (
          <ParameterPage {...props} parameterId={parameterId} />
        )}
      </LoadBoundary>
    </Page>
  );
}
