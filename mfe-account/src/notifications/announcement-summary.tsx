import type { AnnouncementLevel } from '@tern/shared/domain';
import { usePreferences } from '@tern/shared/runtime';
import { Stack, chakra } from '@tern/shared/ui';
import {
  AnnouncementLink,
  AnnouncementText,
  type AnnouncementPartProps,
} from '@tern/shared/ui/announcement';
import { Megaphone, OctagonAlert, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatBeginTime } from './begin-time';
import { Summary, type Mark } from './summary';

const MARKS: Record<AnnouncementLevel, Mark> = {
  info: { icon: Megaphone, color: 'primary', bg: 'tint' },
  warning: { icon: TriangleAlert, color: 'suspectInk', bg: 'suspectTint', label: 'Warning' },
  critical: { icon: OctagonAlert, color: 'fail', bg: 'fail/10', label: 'Critical' },
};

export function AnnouncementSummary(props: AnnouncementPartProps): ReactElement {
  const { announcement_title, announcement_level, begin_time } = props.announcement;
  const { timeZone } = usePreferences();

  return (
    <Summary mark={MARKS[announcement_level]} title={announcement_title}>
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
