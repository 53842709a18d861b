import type { Announcement, AnnouncementChange } from '@tern/shared/contract';
import { DAY_SECONDS } from '@tern/shared/domain';

/** The form's fields, under the API's names. Times are as a `datetime-local` field holds them. */
export interface Draft {
  announcement_title: string;
  announcement_text: string;
  announcement_level: string;
  begin_time: string;
  expiration_time: string;
  link_url: string;
  link_title: string;
  external_link: boolean;
  announcement_delay_s: string;
  nest_organization_id: string;
}

const USUAL_DAYS = 7;
const USUAL_DELAY_SECONDS = 5;

// Times show either in UTC or in the device's own zone.
function toField(time: Date, isUtc: boolean): string {
  const offsetMs = isUtc ? 0 : time.getTimezoneOffset() * 60_000;

  return new Date(time.getTime() - offsetMs).toISOString().slice(0, 16);
}

function fromField(text: string, isUtc: boolean): string | undefined {
  const time = new Date(isUtc ? `${text}Z` : text);

  return Number.isNaN(time.getTime()) ? undefined : time.toISOString();
}

export function toDraft(from: Announcement | undefined, isUtc: boolean, nowSeconds: number): Draft {
  const expiration = from?.expiration_time ?? (nowSeconds + USUAL_DAYS * DAY_SECONDS) * 1000;

  return {
    announcement_title: from?.announcement_title ?? '',
    announcement_text: from?.announcement_text ?? '',
    announcement_level: from?.announcement_level ?? 'info',
    begin_time: from ? toField(new Date(from.begin_time), isUtc) : '',
    expiration_time: toField(new Date(expiration), isUtc),
    link_url: from?.link_url ?? '',
    link_title: from?.link_title ?? '',
    external_link: from?.external_link ?? false,
    announcement_delay_s: String((from ? from.announcement_delay_s : USUAL_DELAY_SECONDS) ?? ''),
    nest_organization_id: String(from?.nest_organization_id ?? ''),
  };
}

/** What a form's text cannot be turned into, in the API's way of saying so. */
export function findFaults(draft: Draft, isUtc: boolean, now: Date): string[] {
  const begins = fromField(draft.begin_time, isUtc);
  const expires = fromField(draft.expiration_time, isUtc);
  const notWhole = (['announcement_delay_s', 'nest_organization_id'] as const).filter(
    (field) => !/^\d*$/.test(draft[field].trim()),
  );

  return [
    ...(draft.announcement_title.trim() ? [] : ['announcement_title: must not be empty']),
    ...(draft.announcement_text ? [] : ['announcement_text: must not be empty']),
    ...(draft.expiration_time ? [] : ['expiration_time: needs a date and a time']),
    ...(expires && expires < (begins ?? now.toISOString())
      ? [`expiration_time: must be ${begins ? 'after it begins' : 'in the future'}`]
      : []),
    ...notWhole.map((field) => `${field}: must be a whole number`),
  ];
}

/** With `saved`, only what was edited: the form's times hold no seconds. */
export function toBody(draft: Draft, isUtc: boolean, now: Date, saved?: Draft): AnnouncementChange {
  const number = (text: string): number | null => (text.trim() ? Number(text) : null);
  const body = {
    ...draft,
    begin_time: fromField(draft.begin_time, isUtc) ?? (saved && now.toISOString()),
    expiration_time: fromField(draft.expiration_time, isUtc),
    link_url: draft.link_url.trim() || null,
    link_title: draft.link_title.trim() || null,
    announcement_delay_s: number(draft.announcement_delay_s),
    nest_organization_id: number(draft.nest_organization_id),
  };

  return Object.fromEntries(
    Object.entries(body).filter(
      ([field]) => draft[field as keyof Draft] !== saved?.[field as keyof Draft],
    ),
  );
}
