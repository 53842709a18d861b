import { DAY_SECONDS } from '@tern/shared/domain';
import { inTransaction } from '../../infra/database';
import type { Services } from '../../infra/services';
import { OPERATOR, ensureOrganization } from '../access';
import {
  addPlatformEvent,
  addPlatformMessage,
  createPlatform,
  findPlatforms,
  type Platform,
} from '../platforms';
import { FLEET, type FleetMember } from './fleet';
import { ORGANIZATIONS, type DemoOrganization } from './fleet/organizations';
import { mediaOf } from './media/catalogue';
import { createReporter, type Reporter, type Span } from './reports';

const SOURCE = 'demo';
const DEPLOYED_DAYS_AGO = 75;

type Writer = Pick<Services, 'db' | 'notify'>;

export interface Seeded {
  member: FleetMember;
  platform: Platform;
  reporter: Reporter;
}

export function ensureOwner(writer: Writer, owner: DemoOrganization): Promise<number> {
  const { id, name, description, isVerified } = owner;
  const identity = id === undefined ? { key: `${SOURCE}:${name}` } : { id };

  return ensureOrganization(writer, { ...identity, name, description, verified: isVerified });
}

async function create(
  writer: Writer,
  member: FleetMember,
  life: Span,
  firstStart: number,
): Promise<Platform> {
  const { event, message } = member;
  const date = (seconds: number): Date => new Date(seconds * 1000);
  const firstEvent = event === 'testing' ? 'testing' : 'activated';
  const deployedAt = Math.max(life.after, firstStart - DEPLOYED_DAYS_AGO * DAY_SECONDS);

  const platform = await createPlatform(writer, {
    organization_id: await ensureOwner(writer, member.owner),
    org_platform_id: member.id,
    platform_name: member.name,
    platform_type: member.type,
    latitude: member.latitude,
    longitude: member.longitude,
    body_of_water: member.lake,
    source: SOURCE,
    ...mediaOf(member.id),
    metadata: { summary: `${member.about} This platform and its readings are simulated.` },
    firstEvent: { event: firstEvent, event_time: date(deployedAt) },
  });

  for (const { event: during, daysAgo, forDays, description } of member.episodes ?? []) {
    const start = firstStart - daysAgo * DAY_SECONDS;

    await addPlatformEvent(writer, platform.platform_id, {
      event: during,
      collection_status: 'active',
      event_time: date(start),
      description,
    });
    await addPlatformEvent(writer, platform.platform_id, {
      event: 'activated',
      event_time: date(start + forDays * DAY_SECONDS),
    });
  }
  if (event !== firstEvent) {
    await addPlatformEvent(writer, platform.platform_id, {
      event,
      event_time: date(life.until + 1),
    });
  }
  if (message) await addPlatformMessage(writer, platform.platform_id, message);

  return platform;
}

/** Creates the platforms that are missing, all at once and always in the same order. */
export function seedFleet(
  { db, notify, settings }: Services,
  firstStart: number,
): Promise<Seeded[]> {
  const omics = { ...ORGANIZATIONS.omics, id: settings.omicsOrganizationId };

  return inTransaction(db, async (trx) => {
    const existing = await findPlatforms(trx, OPERATOR, { source: SOURCE });
    const seeded: Seeded[] = [];

    for (const member of FLEET) {
      const reporter = createReporter(member, firstStart);
      const owner = member.owner === ORGANIZATIONS.omics ? omics : member.owner;
      const platform =
        existing.find((row) => row.org_platform_id === member.id) ??
        (await create({ db: trx, notify }, { ...member, owner }, reporter.life, firstStart));

      seeded.push({ member, platform, reporter });
    }

    return seeded;
  });
}
