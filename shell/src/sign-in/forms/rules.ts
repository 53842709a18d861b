import {
  EMAIL_RULE,
  PASSWORD_HINT,
  USERNAME_PATTERN,
  USERNAME_RULE,
  isGoodPassword,
} from '@tern/shared/domain';
import { CODE_LENGTH } from '@tern/shared/ui/form';
import type { FieldRule } from './use-form';

export const LOGIN: FieldRule = { label: 'Username or Email' };

export const USERNAME: FieldRule = {
  label: 'Username',
  check: (name) =>
    USERNAME_PATTERN.test(name.trim()) ? null : `Username must be ${USERNAME_RULE}`,
};

/** Only its outline. The server has the last word. */
export const EMAIL: FieldRule = {
  label: 'Email',
  check: (address) =>
    /^[^\s@]+@[^\s@]+\.\w+$/.test(address.trim()) ? null : `Email ${EMAIL_RULE}`,
};

export const CODE: FieldRule = {
  label: 'Confirmation Code',
  check: (code) => (code.length === CODE_LENGTH ? null : `The code has ${CODE_LENGTH} digits.`),
};

export const NEW_PASSWORD: FieldRule = {
  label: 'Password',
  check: (password) => (isGoodPassword(password) ? null : PASSWORD_HINT),
};

/** For names that a phone must neither capitalise nor correct. */
export const VERBATIM = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false } as const;
