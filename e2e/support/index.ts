import { test as base, expect } from '@playwright/test';
import { startSmtp } from './mail';
import { watchPolicy } from './policy';
import { reachTern, startTern } from './servers.mjs';

export { expect };
export * from './accounts';
export * from './charts';
export * from './mail';
export * from './checks';
export * from './platforms';
export * from './servers.mjs';

export type Server = Awaited<ReturnType<typeof reachTern>>;

/** A server that starts when a worker's tests first ask for it, and serves all of them. */
export function workerServer(flags: string[], settings = {}) {
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  const fixture = async ({}, provide) => {
    const server = await startTern(flags, settings);

    await provide(server);
    await server.stop();
  };

  return [fixture, { scope: 'worker', timeout: 120_000 }] as const;
}

/**
 * `server` holds only what tests send it, and is where `page.goto('/map')` leads. Tests share it,
 * so each adds platforms of its own. `demo` is the simulated fleet with its whole history, which
 * all workers share: go to `demo.url`, and change nothing there that another test could see.
 */
export const test = base.extend<{ pageErrors: string[] }, { server: Server; demo: Server }>({
  server: workerServer(['--empty']),
  demo: [
    // eslint-disable-next-line no-empty-pattern -- As above.
    async ({}, provide) => {
      const demo = await reachTern(process.env.TERN_TEST_DEMO);
      const isFilled = async () => (await demo.call('v1/feeds')).every((feed) => !feed.pending);

      await expect.poll(isFilled, { timeout: 150_000 }).toBe(true);
      await provide(demo);
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  baseURL: ({ server }, provide) => provide(server.url),

  /** Uncaught errors and policy violations fail any test. One that expects some empties the list. */
  pageErrors: [
    async ({ browser, page }, provide) => {
      const errors: string[] = [];
      const stopWatching = await watchPolicy(browser, (violation) => errors.push(violation));

      page.on('pageerror', (error) => errors.push(error.message));

      await provide(errors);
      stopWatching();
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** `site` is an empty server of this test alone, whose mail goes to a real SMTP server, `smtp`. */
export const testWithMail = test.extend<{ smtp; site }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async smtp({}, provide) {
    const smtp = await startSmtp();

    await provide(smtp);
    await smtp.stop();
  },
  async site({ smtp }, provide) {
    const site = await startTern(['--empty'], { TERN_SMTP_URL: smtp.url });

    await provide(site);
    await site.stop();
  },
  baseURL: ({ site }, provide) => provide(site.url),
});
