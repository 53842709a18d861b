import { links } from '@tern/shared/domain';
import { Text } from '@tern/shared/ui';
import { ChartLine, MapPin, Settings, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Row } from './rows';

export function actionsOf(row: Row): { label: string; to: string; Icon: LucideIcon }[] {
  return [
    { label: 'View in map', to: links.map({ platform: row.org_platform_id }), Icon: MapPin },
    { label: 'View', to: links.platform(row.obs_dataset_id), Icon: ChartLine },
    { label: 'Settings', to: links.manage(row.obs_dataset_id), Icon: Settings },
  ];
}

export function Owner({ row }: { row: Row }): ReactElement {
  return (
    <Text color="muted" textStyle="caption">
      {row.organization_name}
      {!row.is_public && ' · Not public until the group is verified'}
    </Text>
  );
}
