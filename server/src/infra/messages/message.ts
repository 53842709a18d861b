import type { Brand } from '@tern/shared/contract';

/** Every field is plain text. */
export interface Mail {
  /** One bare address. */
  to: string;
  /** One bare address, for answers. */
  replyTo?: string;
  subject: string;
  /** Letters, digits and dashes. A mail that is sent again under the same one is shown once. */
  id?: string;
  heading?: string;
  paragraphs: string[];
  /** A one-time code, shown large after the first paragraph. */
  code?: string;
  link?: { label: string; url: string };
  /** Why it was sent, and an address that stops such mail when it gets a POST. */
  unsubscribe?: { reason: string; url: string };
}

export interface Sms {
  /** E.164. */
  to: string;
  text: string;
  /** The one-time code within the text, if it has one. */
  code?: string;
}

/** What messages show of the brand. */
export interface Letterhead {
  name: string;
  colors: Pick<Brand['colors'], 'paper' | 'ink' | 'primary' | 'tint'>;
}

/** How long a service may take over each step, while a person waits. */
export const SEND_TIMEOUT_MS = 15_000;
