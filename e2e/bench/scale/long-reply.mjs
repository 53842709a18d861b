import { percentile, report, watchDuring } from '../measure.mjs';
import { download, seriesQuery } from './timing.mjs';

/** Asks `v1/obs`, the wordiest reply, for a year of every parameter, and uses the site meanwhile. */
export async function benchLongReply(server, name, platform) {
  const url = `${server.url}/api/v1/obs?${seriesQuery(platform, 365)}`;
  const probe = `v2/obs-latest?obsDatasetId=${platform.obs_dataset_id}`;
  const ask = () => download(url, { 'accept-encoding': 'br' });
  const { seconds, extraMegabytes, waitsMs } = await watchDuring(server, ask, probe);

  report(`${name}: v1/obs of 1.6 million values`, seconds, 's');
  report(`${name}: extra memory at its peak`, extraMegabytes, 'MB');
  report(`${name}: another request meanwhile, slowest`, percentile(waitsMs, 1), 'ms');
}
