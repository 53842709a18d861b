import { usePreferences } from '@tern/shared/runtime';
import { Stack, chakra } from '@tern/shared/ui';
import {
  ANNOUNCEMENT_MARKS,
  AnnouncementLink,
  AnnouncementText,
  type AnnouncementPartProps,
} from '@tern/shared/ui/announcement';
import type { ReactElement } from 'react';
import { formatBeginTime } from './begin-time';
import { Summary } from './summary';

export function AnnouncementSummary(props: AnnouncementPartProps): ReactElement {
  const { announcement_title, announcement_level, begin_time } = props.announcement;
  const { timeZone } = usePreferences();

  return (
    <Summary mark={ANNOUNCEMENT_MARKS[announcement_level]} title={announcement_title}>
      <AnnouncementText {...props} />
      <Stack alignItems="flex-start" gap={2.5}>
        <chakra.time dateTime={begin_time} textStyle="caption" color="muted">
          {formatBeginTime(begin_time, timeZone)}
        </chakra.time>
        <AnnouncementLink {...props} />
      </Stack>
    </Summary>
  );
}
