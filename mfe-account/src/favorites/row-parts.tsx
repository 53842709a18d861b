import { formatTime, waterName } from '@tern/shared/domain';
import { usePreferences } from '@tern/shared/runtime';
import { Span, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import type { Row } from './rows';

export function Location({ row }: { row: Row }): ReactElement {
  return (
    <Span textStyle="lake" fontSize="15px" color="muted">
      {waterName(row.platform.body_of_water)}
    </Span>
  );
}

export function DateSaved({ row }: { row: Row }): ReactElement {
  const { timeZone } = usePreferences();
  const timestamp = Date.parse(row.favorite.created_at) / 1000;

  return (
    <chakra.time
      dateTime={row.favorite.created_at}
      title={formatTime(timestamp, timeZone, 'dated')}
      whiteSpace="nowrap"
    >
      {formatTime(timestamp, timeZone, 'date')}
    </chakra.time>
  );
}
