import type { InviteRow } from '../../members/invite-rules';
import { NO_APPLICATION, type Application, type Details } from '../form/rules';

/** What survives a reload, until the tab is closed. Images are too large, and are only counted. */
export interface KeptDraft {
  isApplying: boolean;
  details: Details;
  invites: InviteRow[];
  application: Application;
  imageCount: number;
}

const BLANK: KeptDraft = {
  isApplying: false,
  details: { name: '', description: '', url: '' },
  invites: [],
  application: NO_APPLICATION,
  imageCount: 0,
};
const ANY_INVITE: InviteRow = { key: 0, email: '', role: '' };

const keyOf = (userId: number): string => `group_draft:${userId}`;

/** A draft may come from another release of this page. */
function isShapedLike(value: unknown, model: unknown): boolean {
  if (Array.isArray(model)) {
    return Array.isArray(value) && value.every((item) => isShapedLike(item, model[0]));
  }
  if (typeof model !== 'object') return typeof value === typeof model;

  return Object.entries(model ?? {}).every(([name, part]) =>
    isShapedLike((value as Record<string, unknown> | null | undefined)?.[name], part),
  );
}

export function recallDraft(userId: number): KeptDraft {
  try {
    const found: unknown = JSON.parse(sessionStorage.getItem(keyOf(userId)) ?? 'null');

    return isShapedLike(found, { ...BLANK, invites: [ANY_INVITE] }) ? (found as KeptDraft) : BLANK;
  } catch {
    return BLANK;
  }
}

/** Null forgets it. */
export function keepDraft(userId: number, draft: KeptDraft | null): void {
  try {
    if (draft) sessionStorage.setItem(keyOf(userId), JSON.stringify(draft));
    else sessionStorage.removeItem(keyOf(userId));
  } catch {
    // Where storage is blocked or full, the form works on, and a reload empties it.
  }
}
