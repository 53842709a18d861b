import { describeDelivery } from './channels';

const SITE = { outsideServices: [{ kind: 'mail' }, { kind: 'sms' }] };
const USER = {
  email: 'skipper@example.org',
  email_verified: true,
  phone_number: '+12315550100',
  phone_number_verified: true,
  obs_alert_email_notifications: true,
  obs_alert_sms_notifications: true,
};

test.each([
  [{}, 'Notices go to skipper@example.org, (231) 555-0100 and the bell on this site.'],
  [
    { phone_number_verified: false },
    'Notices go to skipper@example.org and the bell on this site. Your phone number is not verified.',
  ],
  [
    { obs_alert_email_notifications: false, phone_number: null },
    'Notices go only to the bell on this site. Your account has no phone number.',
  ],
])('promises only what will be sent: %j', (change, words) => {
  expect(describeDelivery({ ...USER, ...change }, SITE)).toBe(words);
});

test('promises no mail on a site that cannot send it', () => {
  expect(
    describeDelivery({ ...USER, obs_alert_sms_notifications: false }, { outsideServices: [] }),
  ).toBe('Notices go only to the bell on this site. This site is not set up to send email.');
});
