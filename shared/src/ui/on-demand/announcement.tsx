import { acknowledgeAnnouncement } from '@tern/shared/api';
import type { Announcement } from '@tern/shared/contract';
import { SAFE_LINK, type AnnouncementLevel } from '@tern/shared/domain';
import { ApiError, keepDismissed, sessionStatus, useNavigate } from '@tern/shared/runtime';
import { Box, Button, Link, VisuallyHidden, notify } from '@tern/shared/ui';
import { RichText } from '@tern/shared/ui/rich-text';
import {
  ArrowRight,
  ExternalLink,
  Megaphone,
  OctagonAlert,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import type { MouseEvent, ReactElement } from 'react';

export const ANNOUNCEMENT_MARKS: Record<
  AnnouncementLevel,
  { icon: LucideIcon; color: string; bg: string; label?: string }
> = {
  info: { icon: Megaphone, color: 'primary', bg: 'tint' },
  warning: { icon: TriangleAlert, color: 'suspectInk', bg: 'suspectTint', label: 'Warning' },
  critical: { icon: OctagonAlert, color: 'fail', bg: 'fail/10', label: 'Critical' },
};

export interface AnnouncementPartProps {
  announcement: Announcement;
  /** One of its links was followed. */
  onFollow?: () => void;
}

export function AnnouncementText({ announcement, onFollow }: AnnouncementPartProps): ReactElement {
  const navigate = useNavigate();

  const follow = (event: MouseEvent): void => {
    const href = (event.target as Element).closest('a')?.getAttribute('href');
    if (!href || event.metaKey || event.ctrlKey || event.shiftKey) return;

    onFollow?.();
    if (!href.startsWith('/')) return;

    event.preventDefault();
    void navigate(href);
  };

  return (
    <Box onClick={follow}>
      <RichText html={announcement.announcement_text} />
    </Box>
  );
}

/** Its link button, if it has one. */
export function AnnouncementLink({
  announcement: { link_url, link_title, external_link },
  onFollow,
}: AnnouncementPartProps): ReactElement | null {
  if (!link_url || !SAFE_LINK.test(link_url)) return null;

  const Icon = external_link ? ExternalLink : ArrowRight;

  return (
    <Button
      asChild
      maxW="full"
      h="auto"
      minH={{ base: 'touch', md: 'control' }}
      whiteSpace="normal"
    >
      <Link
        to={link_url}
        variant="plain"
        onClick={onFollow}
        {...(external_link && { target: '_blank', rel: 'noopener noreferrer' })}
      >
        {link_title ?? 'Learn more'}
        {external_link && <VisuallyHidden>(opens in a new tab)</VisuallyHidden>}
        <Icon size={16} />
      </Link>
    </Button>
  );
}

/** They go from this device at once, even offline. For someone signed in they go everywhere. */
export function dismissAnnouncements(announcements: readonly Announcement[]): void {
  const ids = announcements.map(({ announcement_id }) => announcement_id);

  keepDismissed(ids);
  if (sessionStatus.get() === 'signed-out') return;

  for (const id of ids) {
    acknowledgeAnnouncement(id).catch((error: Error) => {
      const isGone = error instanceof ApiError && error.status === 404;

      if (!isGone) notify.error(`Dismissed on this device only. ${error.message}`);
    });
  }
}
