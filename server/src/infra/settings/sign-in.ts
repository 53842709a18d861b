import { wholeNumber } from './fields';

export const SIGN_IN_SETTINGS = {
  maxSignInAttempts: wholeNumber().default(10),
};
