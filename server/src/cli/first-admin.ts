import type { Services } from '../infra/services';

/** A real site starts with no account, and nothing in its pages can make the first admin. */
export async function adviseFirstAdmin({ db, settings }: Services): Promise<string | undefined> {
  if (settings.kind === 'demo') return undefined;

  const admins = db.selectFrom('users').select('user_id').where('role', '=', 'admin').limit(1);
  if (await admins.executeTakeFirst()) return undefined;

  // A checkout has no `tern` on its path.
  const tern = process.env.npm_lifecycle_event === 'start' ? 'node server/bin/tern.js' : 'tern';
  const [step, command] = settings.oidcIssuer
    ? ['Log in once, then run', 'promote']
    : ['Make one with', 'create --admin'];

  return `There is no site admin. ${step}: ${tern} user ${command} --email ADDRESS --data ${settings.dataDir}`;
}
