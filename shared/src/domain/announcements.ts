/** From the least pressing to the most. */
export const ANNOUNCEMENT_LEVELS = ['info', 'warning', 'critical'] as const;
export type AnnouncementLevel = (typeof ANNOUNCEMENT_LEVELS)[number];

/** All that an announcement's HTML may hold. The only attribute is a link's `href`. */
export const ANNOUNCEMENT_TAGS = ['p', 'br', 'a', 'strong', 'b', 'em', 'i', 'u', 'ul', 'ol', 'li'];

/** An http(s) address, or a path in this site. Browsers read `//host` and `/\host` as other sites. */
export const SAFE_LINK = /^(https?:\/\/[^\s\p{C}\\/]|\/(?!\/))[^\s\p{C}\\]*$/iu;
