import type {
  CreatedIngestKey,
  ImportDetails,
  ImportQuery,
  ImportRecord,
  ImportResult,
  ImportSettings,
  IngestKey,
  UndoResult,
} from '@tern/shared/contract';
import { callApi, privateQuery, type ApiQuery } from '@tern/shared/runtime';
import { uploadFile, type Upload } from './uploads';

/** How a file is to be read, beyond what its platform remembers. */
export type ImportChoices = Omit<ImportQuery, 'filename' | 'dryRun' | 'mappingBytes'>;

const under = (obsDatasetId: number, path: string): string =>
  `v1/obs-datasets/${obsDatasetId}/${path}`;

export function importsQuery(obsDatasetId: number, before?: number): ApiQuery<ImportRecord[]> {
  return privateQuery(under(obsDatasetId, 'imports'), { before });
}

export function importDetailsQuery(obsDatasetId: number, id: number): ApiQuery<ImportDetails> {
  return privateQuery(under(obsDatasetId, `imports/${id}`));
}

export function importSettingsQuery(obsDatasetId: number): ApiQuery<ImportSettings> {
  return privateQuery(under(obsDatasetId, 'import-settings'));
}

export function importFile(
  obsDatasetId: number,
  file: File,
  { mapping, ...options }: ImportChoices & { dryRun: boolean },
  upload: Omit<Upload, 'params'>,
): Promise<ImportResult> {
  // A wide file's mapping is too long for a URL.
  const head = mapping && new Blob([JSON.stringify(mapping)]);
  const params = { ...options, filename: file.name, mappingBytes: head?.size };
  const body = head ? new Blob([head, file]) : file;

  return uploadFile('POST', under(obsDatasetId, 'imports'), body, { ...upload, params });
}

export function undoImport(obsDatasetId: number, id: number): Promise<UndoResult> {
  return callApi('DELETE', under(obsDatasetId, `imports/${id}`), { isSlow: true });
}

export function ingestKeysQuery(obsDatasetId: number): ApiQuery<IngestKey[]> {
  return privateQuery(under(obsDatasetId, 'ingest-keys'));
}

export function createIngestKey(obsDatasetId: number, name?: string): Promise<CreatedIngestKey> {
  return callApi('POST', under(obsDatasetId, 'ingest-keys'), { body: { name } });
}

export function revokeIngestKey(obsDatasetId: number, id: number): Promise<void> {
  return callApi('DELETE', under(obsDatasetId, `ingest-keys/${id}`));
}
