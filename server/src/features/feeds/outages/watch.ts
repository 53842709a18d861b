import type { Generated } from 'kysely';
import type { Db } from '../../../infra/database';
import { defineJob } from '../../../infra/jobs';
import type { Services } from '../../../infra/services';
import { failureMail, recoveryMail, tellSiteAdmins, type Outage } from './notices';
import { hasSucceededSince, listSources, type Source } from './sources';

declare module '../../../infra/database/tables' {
  interface Tables {
    feed_outages: { source: string; since: Date; is_told: Generated<boolean> };
  }
}

const watch = defineJob('watch-feeds', { retryLimit: 0, timeoutSeconds: 300 });

async function noteNewOutages(db: Db, sources: Source[]): Promise<void> {
  for (const source of sources) {
    const { name, last_error_at: since } = source;
    if (!since || hasSucceededSince(source, since)) continue;

    await db
      .insertInto('feed_outages')
      .values({ source: name, since })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** It must have kept failing: one error of a service that nobody has asked since is no outage. */
function hasLasted({ since, last_error_at }: Outage, now: Date, limitMs: number): boolean {
  const msTo = (time: Date | null): number => Number(time) - since.getTime();

  return msTo(now) >= limitMs && msTo(last_error_at) >= limitMs / 2;
}

/** Tells the site admins once of each outage that lasts, and once of its end. */
export async function watchFeeds(services: Services, now: Date): Promise<void> {
  const { db, log, settings } = services;
  const sources = await listSources(db, settings.feeds, now);
  const forget = (name: string): Promise<unknown> =>
    db.deleteFrom('feed_outages').where('source', '=', name).execute();
  const failed: Outage[] = [];
  const recovered: Outage[] = [];

  await noteNewOutages(db, sources);
  for (const row of await db.selectFrom('feed_outages').selectAll().orderBy('source').execute()) {
    const source = sources.find(({ name }) => name === row.source);
    const outage = source && { ...source, since: row.since };

    if (!outage) await forget(row.source);
    else if (hasSucceededSince(outage, row.since)) {
      if (row.is_told) recovered.push(outage);
      else await forget(row.source);
    } else if (!row.is_told && hasLasted(outage, now, settings.feedOutageMinutes * 60_000)) {
      failed.push(outage);
    }
  }

  if (failed.length > 0 && (await tellSiteAdmins(services, failureMail(failed)))) {
    const names = failed.map(({ name }) => name);

    log.error(`These feeds keep failing: ${names.join(', ')}. Run tern doctor.`);
    await db
      .updateTable('feed_outages')
      .set('is_told', true)
      .where('source', 'in', names)
      .execute();
  }

  if (recovered.length > 0 && (await tellSiteAdmins(services, recoveryMail(recovered)))) {
    for (const { name } of recovered) await forget(name);
  }
}

export function scheduleFeedWatch(services: Services): void {
  services.jobs.work(watch, () => watchFeeds(services, new Date()));
  services.jobs.schedule(watch, '* * * * *');
}
