import { report, residentMegabytes } from '../measure.mjs';
import { download, race, seriesQuery } from './timing.mjs';

const MAX_RATIO = 1.2;

/** Two servers of the same age, the second with ten times the history, take the same reads in turn. */
export async function benchHistory(servers, name, platforms) {
  const [platform] = platforms;
  const [{ parameters }] = await servers[0].call(
    `v2/obs-latest?obsDatasetId=${platform.obs_dataset_id}`,
  );
  const pick = (items, round) => items[round % items.length];

  const reads = [
    ['latest of the fleet', 40, () => 'v2/obs-latest'],
    [
      'latest of a platform',
      300,
      (round) => `v2/obs-latest?obsDatasetId=${pick(platforms, round).obs_dataset_id}`,
    ],
    [
      '30 days',
      300,
      (round) => `v2/obs?${seriesQuery(platform, 30, pick(parameters, round).parameter_id)}`,
    ],
  ];

  for (const [what, rounds, pathOf] of reads) {
    // With the operator's token, no cache answers.
    const rivals = servers.map(({ url, token }) => (round) => {
      const headers = { authorization: `Bearer ${token}`, 'accept-encoding': 'br' };

      return download(`${url}/api/${pathOf(round)}`, headers);
    });
    const [few, many] = await Promise.all(rivals.map((ask) => ask(0)));
    if (!few.equals(many)) throw new Error(`The servers differ in their ${what}`);

    const [shortMs, longMs] = await race(rivals, rounds);

    report(`${name}: ${what}`, longMs, 'ms');
    report(`${name}: ${what}, against a tenth`, longMs / shortMs, 'x', MAX_RATIO);
  }

  const [short, long] = await Promise.all(servers.map(({ pid }) => residentMegabytes(pid)));

  report(`${name}: memory after these reads`, long, 'MB');
  report(`${name}: memory, against a tenth`, long / short, 'x', MAX_RATIO);
}
