import type { Mail } from '../../../infra/messages';
import { CODE_MINUTES } from '../../../infra/one-time-code';

// None repeats what a form was given, as a stranger may have filled it in.

const LIFETIME = `It works for ${CODE_MINUTES} minutes.`;

export function confirmLetter(site: string, to: string, code: string): Mail {
  return {
    to,
    code,
    subject: `Confirm your ${site} account`,
    paragraphs: [
      `Enter this code to finish creating your ${site} account.`,
      `${LIFETIME} If you did not sign up, ignore this message, and no account will be made.`,
    ],
  };
}

export function alreadyJoinedLetter(site: string, to: string): Mail {
  return {
    to,
    subject: `You already have a ${site} account`,
    paragraphs: [
      `Someone tried to sign up for ${site} with this address, which already has an account.`,
      'If it was you, log in instead, or choose "Forgot password?". Otherwise, ignore this message.',
    ],
  };
}

export function resetLetter(site: string, to: string, code: string): Mail {
  return {
    to,
    code,
    subject: `Reset your ${site} password`,
    paragraphs: [
      `Enter this code to choose a new password for ${site}.`,
      `${LIFETIME} If you did not ask for it, ignore this message, and your password stays as it is.`,
    ],
  };
}

export function noPasswordLetter(site: string, to: string, provider: string): Mail {
  return {
    to,
    subject: `How to log in to ${site}`,
    paragraphs: [
      `Your ${site} account has no password to reset. Log in with "Continue with ${provider}".`,
    ],
  };
}
