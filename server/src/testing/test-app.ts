import { randomUUID } from 'node:crypto';
import type { InjectOptions } from 'fastify';
import { buildApp } from '../app';
import { OPERATOR, VISITOR, ensureOrganization, loadViewer, type Viewer } from '../features/access';
import { withLocalFeeds } from '../features/feeds/testing/local-feeds';
import { createPlatform, type NewPlatform } from '../features/platforms';
import { createIdentity } from '../features/sign-in/identities/identities';
import { hashPassword } from '../features/sign-in/identities/passwords';
import type { GroupRole } from '../infra/database';
import type { Feature } from '../infra/http';
import { openServices } from '../infra/services';
import { readSettings, type Environment } from '../infra/settings';
import { createScratch, type Scratch } from './scratch';

export interface Caller {
  viewer: Viewer;
  headers: Record<string, string>;
}

export interface TestAppOptions {
  /** TERN_* settings. The mode is `empty` unless it is set here. */
  env?: Environment;
  features?: Feature[];
  /** A folder and database that outlive the app. By default it has fresh ones of its own. */
  scratch?: Scratch;
}

interface NewUser {
  organizationId?: number;
  role?: GroupRole;
  pending?: boolean;
  archived?: boolean;
  siteAdmin?: boolean;
  password?: string;
}

export type TestApp = Awaited<ReturnType<typeof createTestApp>>;

/** The real app on a real database. `addUser` skips the sign-in form. Jobs wait for `runJobs`. */
export async function createTestApp(options: TestAppOptions = {}) {
  const scratch = options.scratch ?? (await createScratch());
  const env = { TERN_MODE: 'empty', TERN_LOG_LEVEL: 'error', TERN_RATE_LIMIT: 'off' };
  const services = await openServices(
    withLocalFeeds(readSettings({ ...env, ...scratch.env, ...options.env })),
  );
  const { db } = services;

  async function release() {
    await services.close();
    if (!options.scratch) await scratch.remove();
  }

  const userIds = new Map<string, number>();
  const app = await buildApp(services, {
    features: options.features,
    checkReplies: true,
    authenticators: [(token) => loadViewer(db, userIds.get(token) ?? 0)],
  }).catch(async (error) => {
    await release();
    throw error;
  });

  const bearer = (token: string) => ({ authorization: `Bearer ${token}` });
  const visitor: Caller = { viewer: VISITOR, headers: {} };
  const operator: Caller = { viewer: OPERATOR, headers: bearer(services.operatorToken) };

  const addGroup = ({ name = 'Harbor Lab', verified = true } = {}) =>
    ensureOrganization(services, { key: randomUUID(), name, verified });

  async function addUser({
    organizationId,
    role = 'member',
    ...is
  }: NewUser = {}): Promise<Caller> {
    const token = randomUUID();
    const { userId: user_id } = await createIdentity(db, {
      email: `${token}@example.org`,
      password_hash: is.password ? await hashPassword(is.password) : null,
    });

    if (is.siteAdmin) {
      await db.updateTable('users').set({ role: 'admin' }).where('user_id', '=', user_id).execute();
    }

    if (organizationId) {
      await db
        .insertInto('memberships')
        .values({
          user_id,
          organization_id: organizationId,
          [is.pending ? 'pending_organization_role' : 'organization_role']: role,
          deleted_at: is.archived ? new Date() : null,
        })
        .execute();
    }

    userIds.set(token, user_id);
    return { viewer: (await loadViewer(db, user_id))!, headers: bearer(token) };
  }

  /** A buoy in Lake Michigan, in a verified group of its own unless one is given. */
  const addPlatform = async (platform: Partial<NewPlatform> = {}) =>
    createPlatform(services, {
      org_platform_id: `buoy-${randomUUID().slice(0, 8)}`,
      platform_name: 'Test Buoy',
      platform_type: 'moored_buoy',
      latitude: 43,
      longitude: -87,
      ...platform,
      organization_id: platform.organization_id ?? (await addGroup()),
    });

  return {
    app,
    services,
    db,
    visitor,
    operator,
    addGroup,
    addUser,
    addPlatform,
    get: (url: string, { headers } = visitor) => app.inject({ url, headers }),
    post: (url: string, payload: InjectOptions['payload'], { headers } = operator) =>
      app.inject({ method: 'POST', url, payload, headers }),
    runJobs: () => services.jobs.drain(),
    close: () => app.close().then(release),
  };
}
