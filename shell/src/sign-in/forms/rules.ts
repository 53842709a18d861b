import { PASSWORD_HINT, isGoodPassword } from '@tern/shared/domain';
import { CODE_LENGTH } from '@tern/shared/ui/form';
import type { FieldRule } from './use-form';

export const LOGIN: FieldRule = { label: 'Username or Email' };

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
