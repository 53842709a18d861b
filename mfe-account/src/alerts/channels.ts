import type { ContactKind, Site, User } from '@tern/shared/contract';
import { formatPhoneNumber } from '../profile/contact';

/** One way for a notice to reach a person, beside the bell. */
export interface Channel {
  /** Where notices go. Null while they cannot go anywhere. */
  address: string | null;
  /** Why they cannot. */
  obstacle?: string;
}

const WORDS = {
  email: { service: 'mail', messages: 'email', noun: 'email address' },
  phone: { service: 'sms', messages: 'texts', noun: 'phone number' },
};

export function channelOf(kind: ContactKind, user: User, site: Site): Channel {
  const { service, messages, noun } = WORDS[kind];
  const [address, isVerified] =
    kind === 'email'
      ? [user.email, user.email_verified]
      : [user.phone_number && formatPhoneNumber(user.phone_number), user.phone_number_verified];
  const blocked = (obstacle: string): Channel => ({ address: null, obstacle });

  if (!site.outsideServices.some((one) => one.kind === service)) {
    return blocked(`This site is not set up to send ${messages}.`);
  }
  if (!address) return blocked(`Your account has no ${noun}.`);
  return isVerified ? { address } : blocked(`Your ${noun} is not verified.`);
}

/** Where the notices of a threshold alert will go, and why any that are wanted will not. */
export function describeDelivery(user: User, site: Site): string {
  const wanted = [
    ...(user.obs_alert_email_notifications ? [channelOf('email', user, site)] : []),
    ...(user.obs_alert_sms_notifications ? [channelOf('phone', user, site)] : []),
  ];
  const addresses = wanted.flatMap(({ address }) => address ?? []);
  const places =
    addresses.length > 0
      ? `Notices go to ${addresses.join(', ')} and the bell on this site.`
      : 'Notices go only to the bell on this site.';

  return [places, ...wanted.flatMap(({ obstacle }) => obstacle ?? [])].join(' ');
}
