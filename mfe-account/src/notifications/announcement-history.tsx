import { useAnnouncements } from '@tern/shared/api';
import { Box } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { AnnouncementSummary } from './announcement-summary';
import { AnnouncementsState } from './announcements-state';
import { Row } from './list';

/** Every announcement that has begun, dismissed or not. */
export function AnnouncementHistory(): ReactElement {
  const query = useAnnouncements(true);

  return (
    <Box layerStyle="card" px={{ base: 4, md: 5 }}>
      {query.data?.length ? (
        <ul aria-label="Announcement History">
          {query.data.map((announcement) => (
            <Row key={announcement.announcement_id}>
              <AnnouncementSummary announcement={announcement} />
            </Row>
          ))}
        </ul>
      ) : (
        <AnnouncementsState query={query} />
      )}
    </Box>
  );
}
