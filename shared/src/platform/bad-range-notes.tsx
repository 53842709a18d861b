import { badRangesQuery } from '@tern/shared/api';
import { badRangesAt, formatBadRange } from '@tern/shared/domain';
import { usePreferences, useQuery } from '@tern/shared/runtime';
import { Notice } from '@tern/shared/ui';
import type { ReactElement } from 'react';

/** The failed readings of one parameter that are on the screen. */
export interface Failures {
  parameterId: number;
  name: string;
  timestamps: readonly number[];
}

/** Why the owner marked these readings as bad. Where none has failed, it asks for nothing. */
export function BadRangeNotes({
  platformId,
  failures,
}: {
  platformId: number;
  failures: readonly Failures[];
}): ReactElement {
  const { timeZone } = usePreferences();
  const { data: ranges = [] } = useQuery({
    ...badRangesQuery(platformId),
    enabled: failures.some(({ timestamps }) => timestamps.length > 0),
  });
  const subjects = new Map(
    failures.flatMap(({ parameterId, name, timestamps }) =>
      badRangesAt(ranges, parameterId, timestamps).map(
        (range) => [range, range.parameter_id ? name : 'All readings'] as const,
      ),
    ),
  );

  return (
    <>
      {[...subjects].map(([range, subject]) => (
        <Notice key={range.bad_range_id}>
          <b>Marked as bad by the owner: {range.reason}</b>
          <br />
          {subject}, {formatBadRange(range, timeZone)}
        </Notice>
      ))}
    </>
  );
}
