import type { Announcement } from '@tern/shared/contract';
import { Button } from '@tern/shared/ui';
import {
  AnnouncementLink,
  AnnouncementText,
  dismissAnnouncements,
} from '@tern/shared/ui/announcement';
import { Dialog, DialogActions } from '@tern/shared/ui/dialog';
import type { ReactElement } from 'react';

export function AnnouncementModal({ announcement }: { announcement: Announcement }): ReactElement {
  const dismiss = (): void => dismissAnnouncements([announcement]);

  return (
    <Dialog
      title={announcement.announcement_title}
      description={<AnnouncementText announcement={announcement} onFollow={dismiss} />}
      onClose={dismiss}
    >
      <DialogActions>
        <AnnouncementLink announcement={announcement} onFollow={dismiss} />
        <Button data-autofocus variant="primary" px={8} onClick={dismiss}>
          OK
        </Button>
      </DialogActions>
    </Dialog>
  );
}
