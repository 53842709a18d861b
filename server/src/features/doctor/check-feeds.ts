import { errorMessage } from '../../infra/errors';
import type { Services } from '../../infra/services';
import { variableName, type FeedName } from '../../infra/settings';
import { erddapProbes, probeCoops, probeGlofs, probeNdbc, type Probe } from '../feeds';
import { probeNws } from '../weather';
import { examine, ok, warning, type Finding, type Verdict } from './finding';

const PROBES = { ndbc: probeNdbc, coops: probeCoops, nws: probeNws, glofs: probeGlofs };

/** The service may answer while its feed still fails, as when nothing can be stored. */
async function withHistory({ db }: Services, name: string, answer: string): Promise<Verdict> {
  const outage = await db
    .selectFrom('feed_outages')
    .innerJoin('feeds', 'feeds.name', 'feed_outages.source')
    .select('last_error')
    .where('source', '=', name)
    .where('is_told', '=', true)
    .executeTakeFirst()
    // The database's own check reports that.
    .catch(() => undefined);

  return outage
    ? warning(
        `It answers now, but the feed has kept failing: ${outage.last_error}`,
        'Give it 10 minutes to try again. If the error stays, the log says more.',
      )
    : ok(`It answers (${answer}).`);
}

function checkFeed(services: Services, name: FeedName): Promise<Finding> {
  const { settings } = services;
  const url = settings[`${name}Url`];

  return examine(
    `Feed ${name}`,
    `Check that this machine can reach ${url} (${variableName(`${name}Url`)}). If the service is down, wait: Tern keeps trying. If its replies have changed, upgrade Tern.`,
    async (signal) => withHistory(services, name, await PROBES[name](settings, signal)),
  );
}

function checkDataset([url, probe]: [string, Probe]): Promise<Finding> {
  return examine(
    'Feed erddap',
    `Open ${url}.html. If the dataset has moved, remove it from the feed and add its new address.`,
    (signal) =>
      probe(signal).then(
        (answer) => ok(`${url} answers (${answer}).`),
        (cause: unknown) => Promise.reject(new Error(`${url}: ${errorMessage(cause)}`, { cause })),
      ),
  );
}

export async function checkFeeds(services: Services, names: FeedName[]): Promise<Finding[]> {
  const datasets = services.settings.kind === 'demo' ? [] : erddapProbes(services).catch(() => []);
  const findings = await Promise.all([
    ...names.map((name) => checkFeed(services, name)),
    ...[...(await datasets)].map(checkDataset),
  ]);

  return findings.length > 0
    ? findings
    : [{ check: 'Feeds', ...ok('None runs, so none was asked. --feeds tries one anyway.') }];
}
