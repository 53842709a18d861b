import { createHash } from 'node:crypto';
import { remoteBuild, type RemoteBuild } from '@tern/shared/contract';
import { HOST_API, type RemoteName } from '@tern/shared/domain';
import { HttpProblem } from '../../infra/errors';

/** A build that is whole, and fits this site. */
export interface Candidate {
  build: RemoteBuild;
  files: Map<string, Buffer>;
  /** The folder that serves it, if this site does not. */
  url?: string;
}

export function refuse(detail: string): never {
  throw new HttpProblem(422, detail);
}

export function parseBuild(text: string, source: string): RemoteBuild {
  let content: unknown;

  try {
    content = JSON.parse(text);
  } catch {
    refuse(`${source} is not valid JSON.`);
  }

  const { data, error } = remoteBuild.safeParse(content);
  const [issue] = error?.issues ?? [];

  return (
    data ?? refuse(`${source} describes no remote (${issue?.path.join('.')}: ${issue?.message}).`)
  );
}

export function checkBuild(name: RemoteName, build: RemoteBuild): void {
  const unlisted = [build.entry, ...build.preload].find((file) => !build.files.includes(file));

  if (build.name !== name) refuse(`This is a build of ${build.name}, not of ${name}.`);
  if (unlisted) refuse(`remote.json names ${unlisted}, which is not among its files.`);
  if (build.hostApi > HOST_API) {
    refuse(
      `This build of ${name} needs a newer shell: host API ${build.hostApi}, and the site has ${HOST_API}. Upgrade Tern first.`,
    );
  }
}

export function digestOf({ build, files, url }: Candidate): string {
  const sizes = [...files].map(([file, bytes]) => [file, bytes.length]);
  const hash = createHash('sha256').update(JSON.stringify([build, url, sizes]));

  for (const bytes of files.values()) hash.update(bytes);
  return hash.digest('hex');
}
