import type { Announcement } from '@tern/shared/contract';
import type { AnnouncementLevel } from '@tern/shared/domain';
import type { Generated, Selectable } from 'kysely';
import { HttpProblem } from '../../infra/errors';

interface AnnouncementsTable {
  announcement_id: Generated<number>;
  announcement_title: string;
  announcement_text: string;
  announcement_level: Generated<AnnouncementLevel>;
  begin_time: Date;
  expiration_time: Date;
  link_url: string | null;
  link_title: string | null;
  external_link: Generated<boolean>;
  announcement_delay_s: number | null;
  nest_organization_id: number | null;
}

declare module '../../infra/database/tables' {
  interface Tables {
    announcements: AnnouncementsTable;
    announcement_acknowledgements: {
      announcement_id: number;
      user_id: number;
      acknowledged_at: Generated<Date>;
    };
  }
}

export type AnnouncementRow = Selectable<AnnouncementsTable>;

export function toAnnouncement({
  acknowledged_at,
  ...row
}: AnnouncementRow & { acknowledged_at?: Date | null }): Announcement {
  return {
    ...row,
    begin_time: row.begin_time.toISOString(),
    expiration_time: row.expiration_time.toISOString(),
    acknowledgements: acknowledged_at ? [{ acknowledged_at: acknowledged_at.toISOString() }] : [],
  };
}

export function noSuchAnnouncement(id: number): HttpProblem {
  return new HttpProblem(404, `There is no announcement with the id ${id}.`);
}
