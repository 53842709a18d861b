import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { NewRelease } from '@tern/shared/contract';
import type { RemoteName } from '@tern/shared/domain';
import { errorCode } from '../../infra/errors';
import { checkBuild, parseBuild, refuse, type Candidate } from './build';

type Upload = Required<Pick<NewRelease, 'build' | 'contents'>>;

/** Reads just the files that the folder's `remote.json` lists. */
export async function readUpload(folder: string): Promise<Upload> {
  const read = (file: string, advice: string): Promise<Buffer> =>
    readFile(join(folder, file)).catch((error: unknown) => {
      if (!['ENOENT', 'ENOTDIR', 'EISDIR'].includes(errorCode(error) ?? '')) throw error;
      return refuse(`${folder} has no ${file}. ${advice}`);
    });

  const text = await read('remote.json', "Give a remote's dist folder, after building it.");
  const build = parseBuild(text.toString(), join(folder, 'remote.json'));
  const contents: [string, string][] = [];

  for (const file of build.files) {
    contents.push([file, (await read(file, 'Copy the whole build.')).toString('base64')]);
  }
  return { build, contents: Object.fromEntries(contents) };
}

export function fromUpload(name: RemoteName, { build, contents }: Upload): Candidate {
  const sent = new Map(Object.entries(contents));
  const bytesOf = (file: string): Buffer =>
    Buffer.from(sent.get(file) || refuse(`The build's ${file} is missing or empty.`), 'base64');

  checkBuild(name, build);
  return { build, files: new Map(build.files.map((file) => [file, bytesOf(file)])) };
}
