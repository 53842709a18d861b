import { benchLiveClients } from './live-clients.mjs';
import { benchRequestRate } from './request-rate.mjs';

/** A deployed site's: the default rate limit, counted for each visitor behind one proxy. */
export const SERVING_SETTINGS = { TERN_RATE_LIMIT: '1200', TERN_TRUSTED_PROXIES: '1' };

/** Puts a crowd on a server that was started with `SERVING_SETTINGS`. It adds readings to the fleet. */
export async function benchServing(server, fleet) {
  await benchRequestRate(server, fleet);
  await benchLiveClients(server, fleet);
}
