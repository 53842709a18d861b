import { DAY_SECONDS, links, toIsoTime } from '@tern/shared/domain';
import type { Services } from '../../infra/services';
import { addAnnouncement, listEveryAnnouncement } from '../announcements';

/** A current announcement and a past one, unless the site has any. */
export async function seedAnnouncements(services: Services, firstStart: number): Promise<void> {
  if ((await listEveryAnnouncement(services.db)).length > 0) return;

  const day = (offset: number): string => toIsoTime(firstStart + offset * DAY_SECONDS);
  const now = new Date();

  await addAnnouncement(
    services,
    {
      announcement_title: 'Planned maintenance',
      announcement_text:
        '<p>Readings may arrive up to <strong>an hour late</strong> tonight. None will be lost.</p>' +
        '<p><em>This is a simulated announcement.</em></p>',
      announcement_level: 'warning',
      begin_time: day(-12),
      expiration_time: day(-11),
    },
    now,
  );
  await addAnnouncement(
    services,
    {
      announcement_title: 'Welcome to the demo',
      announcement_text:
        '<p>Every platform and reading here is <strong>simulated</strong>. ' +
        'Log in with a demo account to keep favorites and create alerts.</p>',
      begin_time: day(-1),
      expiration_time: day(3650),
      link_url: links.console(),
      link_title: 'Browse the platforms',
      // It belongs in the bell, and no visit lasts long enough to meet its modal.
      announcement_delay_s: 7 * DAY_SECONDS,
    },
    now,
  );
}
