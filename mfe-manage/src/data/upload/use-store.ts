import { importFile, importsQuery, type ImportChoices } from '@tern/shared/api';
import type { ImportResult } from '@tern/shared/contract';
import { useMutation, useQuery, useQueryClient } from '@tern/shared/runtime';
import { useState } from 'react';

const PROGRESS_REFETCH_MS = 1000;

export interface Store {
  start: (choices: ImportChoices) => void;
  error: Error | null;
  /** Set while the file is being sent, and then while the server stores it. */
  progress?: { label: string; share?: number };
}

export function useStore(
  obsDatasetId: number,
  file: File,
  onStored: (result: ImportResult) => void,
): Store {
  const client = useQueryClient();
  const [sentShare, setSentShare] = useState(0);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (choices: ImportChoices) =>
      importFile(obsDatasetId, file, { ...choices, dryRun: false }, { onProgress: setSentShare }),
    networkMode: 'always',
    onMutate: () => setSentShare(0),
    onSuccess: onStored,
    onSettled: () => void client.invalidateQueries(),
  });

  const isStoring = isPending && sentShare === 1;
  const imports = useQuery({
    ...importsQuery(obsDatasetId),
    enabled: isStoring,
    refetchInterval: PROGRESS_REFETCH_MS,
  });
  const record = imports.data?.find(
    ({ state, filename }) => state === 'running' && filename === file.name,
  );
  const progress = isStoring
    ? { label: 'Storing', share: record?.progress }
    : { label: 'Uploading', share: sentShare };

  return { start: mutate, error, progress: isPending ? progress : undefined };
}
