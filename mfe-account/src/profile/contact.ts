import type { ContactKind, User } from '@tern/shared/contract';

export interface Contact {
  kind: ContactKind;
  label: string;
  /** As it is shown. */
  address: string | null;
  isVerified: boolean;
  /** The email address that still signs in, while a new one waits for its code. */
  previous: string | null;
}

/** A North American number as it is written there. Any other stays in E.164. */
export function formatPhoneNumber(e164: string): string {
  return e164.replace(/^\+1(\d{3})(\d{3})(\d{4})$/, '($1) $2-$3');
}

export function emailOf({ email, email_verified, pending_email }: User): Contact {
  return {
    kind: 'email',
    label: 'Email',
    address: pending_email ?? email,
    isVerified: email_verified && !pending_email,
    previous: pending_email && email,
  };
}

export function phoneOf({ phone_number, phone_number_verified }: User): Contact {
  return {
    kind: 'phone',
    label: 'Phone Number',
    address: phone_number && formatPhoneNumber(phone_number),
    isVerified: phone_number_verified,
    previous: null,
  };
}
