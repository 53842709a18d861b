import { formatTime, waterName, type PlatformStatus } from '@tern/shared/domain';
import { usePreferences } from '@tern/shared/runtime';
import { Span, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';

/** A narrower screen gets a list, and a page for each row. */
export const FITS_TABLE = '(min-width: 900px)';

/** What My Favorites and My Platforms both say of a platform. */
export interface RowFacts {
  id: string;
  water: Parameters<typeof waterName>[0];
  isoDate: string;
  status: PlatformStatus;
}

export function Location({ water }: Pick<RowFacts, 'water'>): ReactElement {
  return (
    <Span textStyle="lake" fontSize="15px" color="muted">
      {waterName(water)}
    </Span>
  );
}

export function RowDate({ isoDate }: Pick<RowFacts, 'isoDate'>): ReactElement {
  const { timeZone } = usePreferences();
  const timestamp = Date.parse(isoDate) / 1000;

  return (
    <chakra.time
      dateTime={isoDate}
      title={formatTime(timestamp, timeZone, 'dated')}
      whiteSpace="nowrap"
    >
      {formatTime(timestamp, timeZone, 'date')}
    </chakra.time>
  );
}
