import type { Announcement } from '@tern/shared/contract';
import { lazyComponent } from '@tern/shared/runtime';
import { LoadBoundary } from '@tern/shared/ui';
import { useEffect, useState, type ReactElement } from 'react';

const Modal = lazyComponent(async () => (await import('./announcement-modal')).AnnouncementModal);

const DEFAULT_DELAY_SECONDS = 999;
const LOOK_AGAIN_MS = 1000;

/** A modal would take the keyboard from someone who is typing, or who is in another one. */
function isBusy(): boolean {
  return document.querySelector('[aria-modal=true], :focus:read-write') !== null;
}

/** Shows its modal after its delay. Key it by the announcement. */
export function DelayedAnnouncement({
  announcement,
}: {
  announcement: Announcement;
}): ReactElement | null {
  const delaySeconds = announcement.announcement_delay_s ?? DEFAULT_DELAY_SECONDS;
  const [isDue, setDue] = useState(false);

  useEffect(() => {
    const show = (): void => {
      if (isBusy()) timer = setTimeout(show, LOOK_AGAIN_MS);
      else setDue(true);
    };
    let timer = setTimeout(show, delaySeconds * 1000);

    return () => clearTimeout(timer);
  }, [delaySeconds]);

  if (!isDue) return null;

  // Nobody asked for it, so a failure to load is not shown. The bell still counts it.
  return (
    <LoadBoundary name="The announcement" fallback={null} errorStyle={{ display: 'none' }}>
      <Modal announcement={announcement} />
    </LoadBoundary>
  );
}
