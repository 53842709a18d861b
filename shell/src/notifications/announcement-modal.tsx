import type { Announcement } from '@tern/shared/contract';
import { Button, Flex } from '@tern/shared/ui';
import {
  ANNOUNCEMENT_MARKS,
  AnnouncementLink,
  AnnouncementText,
  dismissAnnouncements,
} from '@tern/shared/ui/announcement';
import { Dialog, DialogActions } from '@tern/shared/ui/dialog';
import type { ReactElement } from 'react';

export function AnnouncementModal({ announcement }: { announcement: Announcement }): ReactElement {
  const dismiss = (): void => dismissAnnouncements([announcement]);
  const { icon: Icon, label, ...colors } = ANNOUNCEMENT_MARKS[announcement.announcement_level];

  return (
    <Dialog
      title={announcement.announcement_title}
      description={
        <>
          {label && (
            <Flex
              alignItems="center"
              gap={1.5}
              w="fit-content"
              mt={1}
              mb={2}
              px={2.5}
              py={1}
              borderRadius="full"
              textStyle="label"
              {...colors}
            >
              <Icon size={16} /> {label}
            </Flex>
          )}
          <AnnouncementText announcement={announcement} onFollow={dismiss} />
        </>
      }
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
