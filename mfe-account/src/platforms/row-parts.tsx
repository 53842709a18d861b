import { formatTime, links, waterName } from '@tern/shared/domain';
import { usePreferences } from '@tern/shared/runtime';
import { Span, Text, chakra } from '@tern/shared/ui';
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

export function Location({ row }: { row: Row }): ReactElement {
  return (
    <Span textStyle="lake" fontSize="15px" color="muted">
      {waterName(row.body_of_water)}
    </Span>
  );
}

export function DateCreated({ row }: { row: Row }): ReactElement {
  const { timeZone } = usePreferences();

  return (
    <chakra.time dateTime={row.created_at} whiteSpace="nowrap">
      {formatTime(Date.parse(row.created_at) / 1000, timeZone, 'date')}
    </chakra.time>
  );
}
