import { z } from 'zod';
import { MIGRATIONS } from '../database/migrations';
import { damaged } from './archive';

export const MANIFEST = 'manifest.json';
/** `tables/NAME/1.json` and so on are lists of rows, each as PostgreSQL writes a whole row in text. */
export const TABLES = 'tables/';
export const FILES = 'files/';
export const FORMAT = 1;

const origin = z.object({
  format: z.number(),
  /** Of the Tern that wrote it. */
  version: z.string(),
  migrations: z.array(z.string()),
});

const manifest = origin.extend({
  created_at: z.iso.datetime(),
  kind: z.enum(['demo', 'real']),
  /** The columns of each table, in order. */
  tables: z.record(z.string(), z.array(z.string())),
  sequences: z.record(z.string(), z.string()),
});

export type Manifest = z.infer<typeof manifest>;

export function areKnown(migrations: string[]): boolean {
  return migrations.every((name) => Object.hasOwn(MIGRATIONS, name));
}

export function parseManifest(path: string, text: string): Manifest {
  function parse<Shape>(shape: z.ZodType<Shape>): Shape {
    try {
      return shape.parse(JSON.parse(text));
    } catch {
      throw damaged(path, 'its manifest cannot be read');
    }
  }

  const { format, version, migrations } = parse(origin);
  if (format > FORMAT || !areKnown(migrations)) {
    throw new Error(
      `${path} was made by a newer version of Tern (${version}). Upgrade Tern to restore it.`,
    );
  }
  return parse(manifest);
}
