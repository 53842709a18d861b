import { z } from 'zod';
import { errorMessage } from '../errors';
import type { Settings } from '../settings';
import { SEND_TIMEOUT_MS, type Sms } from './message';

export type SendSms = (sms: Sms) => Promise<void>;

const refusal = z.object({ message: z.string() });

/** Twilio's Messages call, which other services offer too. Throws if it is only half set. */
export function twilioSender(settings: Settings): SendSms | undefined {
  const { smsUrl, smsAccount, smsToken, smsFrom } = settings;

  if (!smsAccount && !smsToken && !smsFrom) return undefined;
  if (!smsAccount || !smsToken || !smsFrom) {
    throw new Error('Set all of TERN_SMS_ACCOUNT, TERN_SMS_TOKEN and TERN_SMS_FROM, or none.');
  }

  const credentials = Buffer.from(`${smsAccount}:${smsToken}`).toString('base64');
  const senderField = /^MG[\da-f]{32}$/i.test(smsFrom) ? 'MessagingServiceSid' : 'From';

  return async ({ to, text }) => {
    const response = await fetch(`${smsUrl}/2010-04-01/Accounts/${smsAccount}/Messages.json`, {
      method: 'POST',
      headers: { authorization: `Basic ${credentials}` },
      body: new URLSearchParams({ To: to, [senderField]: smsFrom, Body: text }),
      redirect: 'manual',
      signal: AbortSignal.timeout(SEND_TIMEOUT_MS),
    }).catch((error: Error) => {
      // fetch says only 'fetch failed', and keeps the reason in its cause.
      throw new Error(errorMessage(error.cause ?? error), { cause: error });
    });

    const reply: unknown = await response.json().catch(() => null);
    if (response.ok) return;

    const reason = refusal.safeParse(reply).data?.message ?? response.statusText;
    throw new Error(`status ${response.status}: ${reason}`);
  };
}
