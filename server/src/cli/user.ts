import type { AccessToken, Account, AccountName, NewAccount } from '@tern/shared/contract';
import { Option, type Command } from 'commander';
import { DATA_OPTION, asOperator } from './operator';
import { readPassword } from './read-password';

interface Naming {
  data?: string;
  email?: string;
  id?: string;
}

interface CreateOptions {
  data?: string;
  email: string;
  password?: string;
  username?: string;
  givenName?: string;
  familyName?: string;
  admin?: true;
}

function accountName({ email, id }: Naming): AccountName {
  if (email === undefined && id === undefined) throw new Error('Give --email or --id.');
  if (id !== undefined && !/^\d+$/.test(id)) throw new Error('--id must be a whole number.');

  return email === undefined ? { user_id: Number(id) } : { email };
}

function describe({ user_id: id, email, role }: Account): string {
  return `${email ?? 'The account'} (id ${id}) is ${role === 'admin' ? 'a site admin' : 'a user'}.`;
}

async function create(options: CreateOptions): Promise<void> {
  const { data, email, username } = options;
  const account: NewAccount = {
    email,
    password: options.password ?? (await readPassword()),
    username,
    given_name: options.givenName,
    family_name: options.familyName,
    role: options.admin ? 'admin' : 'user',
  };
  const created = await asOperator(data, (call) => call<Account>('POST', 'v1/accounts', account));

  console.log(`Created. ${describe(created)}`);
}

async function list({ data }: Naming): Promise<void> {
  const accounts = await asOperator(data, (call) => call<Account[]>('GET', 'v1/accounts'));
  const line = (id: string, role: string, day: string, name: string, email: string): string =>
    [id.padEnd(6), role.padEnd(5), day.padEnd(10), name.padEnd(20), email].join('  ');

  console.log(line('ID', 'ROLE', 'CREATED', 'USERNAME', 'EMAIL'));
  for (const { user_id: id, role, created_at: at, preferred_username: name, email } of accounts) {
    console.log(line(String(id), role, at.slice(0, 10), name ?? '-', email ?? '-'));
  }
}

async function setRole(options: Naming, role: Account['role']): Promise<void> {
  const body = { ...accountName(options), role };

  console.log(
    describe(await asOperator(options.data, (call) => call('PUT', 'v1/accounts/role', body))),
  );
}

async function token(options: Naming): Promise<void> {
  const body = accountName(options);
  const reply = await asOperator(options.data, (call) =>
    call<AccessToken>('POST', 'v1/accounts/token', body),
  );

  console.log(reply.access_token);
}

export function addUserCommand(program: Command): void {
  const user = program.command('user').description('create, list and promote accounts');
  const add = (name: string, description: string): Command =>
    user
      .command(name)
      .description(description)
      .option(...DATA_OPTION);
  const addNaming = (name: string, description: string): Command =>
    add(name, description)
      .option('--email <address>', "the account's address")
      .addOption(new Option('--id <number>', 'its id, as list shows it').conflicts('email'));

  add('create', 'make a confirmed account')
    .requiredOption('--email <address>', 'the address to sign in with')
    .option(
      '--password <text>',
      '8 or more characters, in upper and lower case (default: read from standard input)',
    )
    .option('--username <name>', 'another name to sign in with')
    .option('--given-name <name>', 'first name')
    .option('--family-name <name>', 'last name')
    .option('--admin', 'make it a site admin')
    .action(create);

  add('list', 'list the accounts').action(list);
  addNaming('promote', 'make a site admin').action((options: Naming) => setRole(options, 'admin'));
  addNaming('demote', 'undo that').action((options: Naming) => setRole(options, 'user'));
  addNaming('token', 'print a short-lived access token').action(token);
}
