import { platformMarkersQuery } from '@tern/shared/api';
import { MAX_WORKSPACE_SERIES } from '@tern/shared/chart';
import type { PlatformMarker } from '@tern/shared/contract';
import { platformStatus, platformTypeLabel, searchPlatforms, waterName } from '@tern/shared/domain';
import { StatusBadge } from '@tern/shared/platform';
import { useClock, useQuery } from '@tern/shared/runtime';
import { Input, Stack, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Choice } from './choice';

const SHOWN = 8;
const LABEL = 'Search by platform ID or name';

export interface PlatformStepProps {
  search: string;
  onSearch: (search: string) => void;
  onChoose: (platform: PlatformMarker) => void;
}

export function PlatformStep({ search, onSearch, onChoose }: PlatformStepProps): ReactElement {
  const clock = useClock();

  // The page shows nothing that opens this dialog until it has the platforms.
  const found = searchPlatforms(useQuery(platformMarkersQuery()).data ?? [], search);

  return (
    <Stack gap={3} minH="min(560px, 70dvh)">
      <Text color="muted">Compare up to {MAX_WORKSPACE_SERIES} datasets on the graph</Text>
      <Input
        type="search"
        aria-label={LABEL}
        placeholder={LABEL}
        data-autofocus
        flexShrink={0}
        value={search}
        onChange={({ target }) => onSearch(target.value)}
      />

      <ul>
        {found.slice(0, SHOWN).map((platform) => (
          <Choice
            key={platform.obs_dataset_id}
            title={platform.platform_name}
            detail={`${platform.org_platform_id} · ${platformTypeLabel(platform.platform_type)} · ${waterName(platform.body_of_water)}`}
            onChoose={() => onChoose(platform)}
          >
            <StatusBadge status={platformStatus(platform, clock)} />
          </Choice>
        ))}
      </ul>

      <Text role="status" textStyle="caption" color="muted" textAlign="center">
        {found.length === 0 && 'No results'}
        {found.length > SHOWN && `Showing ${SHOWN} of ${found.length}. Search to find the others.`}
      </Text>
    </Stack>
  );
}
