import { createInterface } from 'node:readline';

/** The first line of standard input. At a terminal it is asked for, and not shown. */
export async function readPassword(): Promise<string> {
  const { stdin, stderr } = process;
  const lines = createInterface({ input: stdin, terminal: stdin.isTTY });

  if (stdin.isTTY) stderr.write('Password: ');
  const first = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (stdin.isTTY) stderr.write('\n');

  if (first.done) throw new Error('Give the password on standard input, or with --password.');
  return first.value;
}
