import { LAKE_MODEL_IDS, frameFolder, type GreatLake } from '@tern/shared/domain';

export const RUNS_FOLDER = 'forecast';

export function runFolder(runId: string): string {
  return `${RUNS_FOLDER}/${runId}`;
}

export function hourFolder(runId: string, time: number): string {
  return `${runFolder(runId)}/${frameFolder(time)}`;
}

export interface FrameAddress {
  runId: string;
  time: number;
  lake: GreatLake;
}

/** `file` is the end of its name, such as `temp.pbf`. */
export function fileKey({ runId, time, lake }: FrameAddress, file: string): string {
  return `${hourFolder(runId, time)}/${LAKE_MODEL_IDS[lake]}-${file}`;
}
