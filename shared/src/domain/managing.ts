/** Of an owner's message about a platform or a parameter. */
export const MAX_MESSAGE_LENGTH = 1000;

export const HEALTH_DAYS = [1, 7, 30] as const;
export type HealthDays = (typeof HEALTH_DAYS)[number];

/** The attribute that holds a platform's WMO Platform Code. */
export const WMO_CODE = 'wmo_platform_code';

export const MAX_PARTNERS = 20;
