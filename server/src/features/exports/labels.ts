import type { DataKind } from '../../infra/settings';

/** In a demo, every row of every download has this in a column named `data_kind`. */
export const SIMULATED = 'simulated';

/** A Content-Disposition header. Only letters, digits, dots, hyphens and underscores reach it. */
export function downloadName(kind: DataKind, stem: string, extension: string): string {
  const safe = stem.replace(/[^\w.-]+/g, '_').replace(/^[.-]/, '_');

  return `attachment; filename="${kind === 'demo' ? 'SIMULATED_' : ''}${safe}.${extension}"`;
}
