import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { AlertEvent, ObsAlert } from '@tern/shared/contract';
import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import type { Services } from '../../../infra/services';
import type { TestApp } from '../../../testing';
import { sendNext } from '../delivery/queue';
import { evaluateNext } from '../evaluation/evaluate';

export const WAVES = 'sea_surface_wave_significant_height';

export const minutesAgo = (minutes: number) => Math.floor(Date.now() / 1000) - minutes * 60;
export const inMinutes = (minutes: number) => new Date(Date.now() + minutes * 60_000);

export const reading = (timestamp: number, value: unknown, standard_name = WAVES, rest = {}) => ({
  timestamp,
  standard_name,
  value,
  ...rest,
});

/** A real SMTP server on loopback, which refuses all mail while it `isDown`. */
export async function startMailbox() {
  const box = { isDown: false, received: [] as { to: string; mail: ParsedMail }[] };
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onMailFrom: (_, __, done) => done(box.isDown ? new Error('Out of order') : undefined),
    onData(stream, { envelope }, done) {
      simpleParser(stream).then((mail) => {
        box.received.push({ to: envelope.rcptTo[0].address, mail });
        done();
      }, done);
    },
  });
  const listener = smtp.listen(0, '127.0.0.1');
  await once(listener, 'listening');

  return Object.assign(box, {
    url: `smtp://127.0.0.1:${(listener.address() as AddressInfo).port}`,
    stop: () => new Promise<void>((resolve) => smtp.close(resolve)),
  });
}

export async function evaluateAll(services: Services) {
  while (await evaluateNext(services, new Date()));
}

/** Does what the server's loops would have done by then. */
export async function settle(services: Services, now?: Date) {
  await evaluateAll(services);
  for (const channel of ['email', 'sms'] as const) {
    while (await sendNext(services, channel, now ?? new Date()));
  }
}

/** A user, with the calls that the screens make. */
export async function addBoater(t: TestApp, is: Parameters<TestApp['addUser']>[0] = {}) {
  const caller = await t.addUser(is);
  const userId = caller.viewer.userId!;
  const call = (method, path: string, payload?: object) =>
    t.app.inject({ method, url: `/api/v1/${path}`, payload, headers: caller.headers });
  const events = async (query = ''): Promise<AlertEvent[]> =>
    (await call('GET', `obs-alert-events?${query}`)).json().events;

  const tryAlert = ({ id }: { id: number }, limits: object, rest = {}) =>
    call('POST', 'obs-alerts', {
      obs_dataset_id: id,
      parameter_standard_name: WAVES,
      obs_threshold_alert_configuration: limits,
      ...rest,
    });

  async function addAlert(...args: Parameters<typeof tryAlert>): Promise<ObsAlert> {
    const reply = await tryAlert(...args);

    expect(reply.json()).toHaveProperty('obs_alert_id');
    return reply.json();
  }

  return {
    userId,
    email: (await call('GET', 'user')).json().email as string,
    call,
    tryAlert,
    addAlert,
    events,
    /** Oldest first. */
    kinds: async () => (await events()).map(({ alert }) => alert).reverse(),
    alerts: async (): Promise<ObsAlert[]> => (await call('GET', 'obs-alerts')).json(),
    change: (fields: object) =>
      t.db.updateTable('users').set(fields).where('user_id', '=', userId).execute(),
  };
}
