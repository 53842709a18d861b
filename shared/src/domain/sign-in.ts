/** It has no `@`, so that it can never be mistaken for an address. */
export const USERNAME_PATTERN = /^[\w.-]{3,30}$/;
export const USERNAME_RULE = '3 to 30 letters, digits, dots, dashes or underscores';

export const EMAIL_RULE = 'must look like name@example.org';

export const TRIES_FOR_EACH_CODE = 5;
