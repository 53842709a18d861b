import { eventStatus, type PlatformEvent } from '@tern/shared/domain';
import { StatusIcon } from '@tern/shared/platform';
import { FlaskConical } from 'lucide-react';
import type { ReactElement } from 'react';

/** The public sees a test as inactive, whose warning sign would alarm the owner. */
export function EventIcon({ event }: { event: PlatformEvent | null }): ReactElement {
  return event === 'testing' ? (
    <FlaskConical size={14} />
  ) : (
    <StatusIcon status={eventStatus(event)} />
  );
}
