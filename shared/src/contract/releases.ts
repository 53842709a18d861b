import { REMOTE_NAMES } from '@tern/shared/domain';
import { z } from 'zod';

const fileName = z
  .string()
  .max(200)
  .regex(/^[\w-][\w.-]*$/, 'must be the name of a file beside remote.json');

/** A build's whole `remote.json`. */
export const remoteBuild = z.object({
  name: z.string().max(100),
  hostApi: z.int32().positive(),
  entry: fileName,
  preload: z.array(fileName).max(100),
  files: z.array(fileName).max(1000).describe('Every file of the build'),
});
export type RemoteBuild = z.infer<typeof remoteBuild>;

export const newRelease = z.object({
  url: z.string().max(2000).optional().describe('A folder that holds remote.json, and serves it'),
  build: remoteBuild.optional().describe('In place of url: the content of remote.json'),
  contents: z.record(z.string(), z.base64()).optional().describe('With build: its files, by name'),
});
export type NewRelease = z.infer<typeof newRelease>;

export const release = z.object({
  release_id: z.int(),
  remote: z.enum(REMOTE_NAMES),
  entry: z.string().describe('The address of its first script'),
  host_api: z.int(),
  state: z.enum(['live', 'earlier', 'rolled back', 'outdated']),
  created_at: z.iso.datetime(),
});
export type Release = z.infer<typeof release>;

export const releaseChange = z.object({
  live: release.nullable().describe('Null is the build that was installed with the server'),
  is_changed: z.boolean(),
});
export type ReleaseChange = z.infer<typeof releaseChange>;

export const staticSite = z.object({
  files: z.array(z.string()).describe('Paths to copy as they are'),
  pages: z.record(z.string(), z.string()).describe('The path of each HTML file, by its name'),
});
export type StaticSite = z.infer<typeof staticSite>;
