import { randomBytes } from 'node:crypto';
import { basename } from 'node:path';
import type { ForecastImportProgress, ForecastImportResult } from '@tern/shared/contract';
import { toIsoTime } from '@tern/shared/domain';
import { HttpProblem, errorMessage } from '../../../infra/errors';
import type { Services } from '../../../infra/services';
import { Thread } from '../../../infra/worker-calls';
import { removeRun } from '../prune';
import { publish, writeDraft, type Draft } from '../publish';
import { loadRuns } from '../runs-table';
import { groupFiles, type FileGroup, type SurveyedFile } from './group-files';
import type { ModelFileCalls } from './model-file.worker';

export interface ImportRequest {
  paths: string[];
  issuedAt?: number;
  signal: AbortSignal;
  /** Counts frames, and is updated as they are stored. */
  progress: ForecastImportProgress;
}

const now = (): number => Date.now() / 1000;

function blame<T>(path: string, reading: Promise<T>): Promise<T> {
  return reading.catch((error: unknown) => {
    throw new HttpProblem(422, `${basename(path)}: ${errorMessage(error)}. Nothing was imported.`);
  });
}

function checkGroups(groups: FileGroup[]): void {
  if (groups.length === 0) {
    throw new HttpProblem(422, 'No step is on an even hour (UTC), and only those are shown.');
  }

  // It would hide every real run until then.
  const early = groups.find(({ issuedAt }) => issuedAt > now());
  if (early) {
    throw new HttpProblem(
      422,
      `A run cannot be issued at ${toIsoTime(early.issuedAt)}, in the future.`,
    );
  }
}

/** Publishes all the files' runs, or none of them. */
export async function importFiles(
  services: Services,
  { paths, issuedAt, signal, progress }: ImportRequest,
): Promise<ForecastImportResult> {
  const reader = new Thread<ModelFileCalls>('model-file');
  const prefix = `import-${randomBytes(6).toString('hex')}`;
  const watch = { now, signal, onFrame: () => (progress.done += 1) };

  async function draft({ steps, ...group }: FileGroup, id: string): Promise<Draft> {
    const first = steps[0]?.path ?? '';
    const mesh = await blame(first, reader.call('mesh', first));
    const reads = steps.map(({ time, path, step, layer }) => ({
      time,
      read: () => blame(path, reader.call('surface', path, step, layer)),
    }));

    return writeDraft(services, { ...group, id, source: 'import', mesh, steps: reads }, watch);
  }

  try {
    const files: SurveyedFile[] = [];
    const drafts: Draft[] = [];

    for (const path of paths)
      files.push({ path, ...(await blame(path, reader.call('survey', path))) });

    const groups = groupFiles(files, Math.floor(now()), issuedAt);
    checkGroups(groups);
    progress.total = groups.flatMap(({ steps }) => steps).length;

    for (const [at, group] of groups.entries()) drafts.push(await draft(group, `${prefix}-${at}`));
    await publish(services, drafts, now());

    return {
      runs: drafts.map(({ run }) => ({
        model: run.model,
        lakes: run.lakes.map(({ lake }) => lake),
        issued_at: run.issuedAt,
        frames: run.frames,
      })),
      skipped_steps: files.flatMap(({ times }) => times).length - progress.total,
    };
  } catch (error) {
    for (const run of await loadRuns(services.db)) {
      if (run.id.startsWith(prefix)) await removeRun(services, run);
    }
    throw error;
  } finally {
    await reader.close();
  }
}
