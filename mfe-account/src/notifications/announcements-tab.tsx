import { useAnnouncements, useUnread } from '@tern/shared/api';
import { links } from '@tern/shared/domain';
import { useIsSignedIn, useSwitch } from '@tern/shared/runtime';
import { Button } from '@tern/shared/ui';
import { dismissAnnouncements } from '@tern/shared/ui/announcement';
import { useState, type ReactElement } from 'react';
import { AnnouncementSummary } from './announcement-summary';
import { AnnouncementsState } from './announcements-state';
import { Footer, List, Row } from './list';
import { SeeAllLink } from './see-all-link';

/** Someone who has no Announcement History page sees the history here. */
export function AnnouncementsTab({ onClose }: { onClose: () => void }): ReactElement {
  const isSignedIn = useIsSignedIn();
  const hasPage = useSwitch('userAlerts') && isSignedIn;
  const [isHistory, setHistory] = useState(false);
  const query = useAnnouncements(isHistory || undefined);
  const unread = useUnread(query.data);
  const shown = isHistory ? (query.data ?? []) : unread;
  const canDismiss = !isHistory && unread.length > 0;

  return (
    <>
      {shown.length === 0 ? (
        <AnnouncementsState query={query} />
      ) : (
        <List label={isHistory ? 'Announcement History' : 'New announcements'}>
          {shown.map((announcement) => (
            <Row
              key={announcement.announcement_id}
              {...(canDismiss && {
                dismiss: {
                  name: announcement.announcement_title,
                  run: () => dismissAnnouncements([announcement]),
                },
              })}
            >
              <AnnouncementSummary announcement={announcement} onFollow={onClose} />
            </Row>
          ))}
        </List>
      )}
      <Footer onDismissAll={canDismiss ? () => dismissAnnouncements(unread) : undefined}>
        {hasPage ? (
          <SeeAllLink to={links.alerts('announcements')} onClose={onClose} />
        ) : (
          <Button onClick={() => setHistory(!isHistory)}>
            {isHistory ? 'See New' : 'See All'}
          </Button>
        )}
      </Footer>
    </>
  );
}
