import type { Dataset } from '@tern/shared/contract';
import { formatFileSize, formatTime, links, organizationFilter } from '@tern/shared/domain';
import { Facts } from '@tern/shared/platform';
import { RouterLink } from '@tern/shared/runtime';
import { Button, Link } from '@tern/shared/ui';
import { RadioTower } from 'lucide-react';
import type { ReactElement } from 'react';
import { SideCard } from '../platform/side-card';

function formatDay(day: string): string {
  return formatTime(Date.parse(day) / 1000, 'UTC', 'date');
}

export function DetailsCard({ dataset }: { dataset: Dataset }): ReactElement {
  const {
    files,
    license,
    start_date: start,
    end_date: end,
    obs_dataset_id: obsDatasetId,
  } = dataset;
  const total = {
    size_bytes: files.reduce((sum, file) => sum + file.size_bytes, 0),
    size_is_estimate: files.some((file) => file.size_is_estimate),
  };

  return (
    <SideCard title="Details">
      <Facts
        facts={{
          Owner: <Link to={links.group(dataset.organization_id)}>{dataset.organization_name}</Link>,
          ...(start && { From: formatDay(start) }),
          ...(end && { To: formatDay(end) }),
          ...(files.length > 0 && { Size: formatFileSize(total) }),
          License: license ?? 'Not stated',
        }}
      />
      {obsDatasetId !== null && (
        <Button asChild>
          <RouterLink to={links.platform(obsDatasetId)}>
            <RadioTower size={16} /> View Platform
          </RouterLink>
        </Button>
      )}
      <Button asChild>
        <RouterLink to={links.datasets({ filters: organizationFilter(dataset.organization_id) })}>
          More From This Owner
        </RouterLink>
      </Button>
    </SideCard>
  );
}
