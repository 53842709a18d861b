export const SHARE_PARAMETER = 'share';

export const SHARE_PICTURE = { width: 1184, height: 666 } as const;

export const SHARE_FORMATS = ['png', 'svg'] as const;
export type ShareFormat = (typeof SHARE_FORMATS)[number];

const SHARE_ID = /^[0-9a-f]{24}$/;

/** A token only names a picture. The view is in the rest of the link, so no token leads anywhere. */
export function parseShareToken(token: string | null): string | undefined {
  return token !== null && SHARE_ID.test(token) ? token : undefined;
}

/** Beneath the API's address. */
export function sharePicturePath(id: string, format: ShareFormat): string {
  return `v1/sharing/${id}.${format}`;
}
