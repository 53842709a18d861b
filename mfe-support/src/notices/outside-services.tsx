import type { OutsideService } from '@tern/shared/contract';
import { useSite } from '@tern/shared/runtime';
import type { ReactElement } from 'react';

const DESCRIPTIONS: Record<OutsideService['kind'], [name: string, learns: string]> = {
  map: ['Base map', 'It, and the hosts that it names, see which areas you look at.'],
  'sign-in': ['Sign-in', 'If you sign in there, it tells this site your name and email address.'],
  mail: ['Email', 'A mail service gets your address, and the messages that are sent to you.'],
  sms: ['Text messages', 'An SMS service gets your number, and the messages that are sent to you.'],
  donations: [
    'Donations',
    'Its form loads on the support page, and may set cookies. This site never sees your payment details.',
  ],
  ads: [
    'Ads',
    'The network and its advertisers may set cookies. They cannot read the page or your account. Once signed in, you can turn ads off in Preferences.',
  ],
  analytics: [
    'Visit counts',
    'It is told the pages that you open, the site that you came from, and actions such as opening a platform. It gets no cookie, name or search text.',
  ],
  errors: [
    'Error reports',
    'When a page fails, it is told the error, the page and your kind of browser, but not who you are.',
  ],
};

/** The services that this site's settings switch on. */
export function OutsideServices(): ReactElement {
  const { outsideServices } = useSite();

  if (outsideServices.length === 0) {
    return <p>None is switched on at this site. It has no ads, no analytics and no trackers.</p>;
  }

  return (
    <>
      <p>
        These are switched on at this site. Any that your browser contacts sees your IP address.
      </p>
      <ul>
        {outsideServices.map(({ kind, host }) => {
          const [name, learns] = DESCRIPTIONS[kind];

          return (
            <li key={`${kind} ${host}`}>
              <b>{name}</b>
              {host && ` (${host})`}. {learns}
            </li>
          );
        })}
      </ul>
    </>
  );
}
