import { changeDataset, deleteDatasetFile, publishDataset, putDatasetFile } from '@tern/shared/api';
import type { Dataset } from '@tern/shared/contract';
import { useMutation, useQueryClient } from '@tern/shared/runtime';
import { useState } from 'react';
import { toFields, type Draft } from './draft';
import { withFiles, type ListedFile } from './files';

export interface Publishing {
  /** Set once the record exists, even if one of its files then failed. */
  id: string | undefined;
  files: readonly ListedFile[];
  add: (files: File[]) => void;
  remove: (filename: string) => void;
  sending?: { filename: string; share: number };
  saving: ReturnType<typeof useMutation<string, Error, Draft>>;
}

/** Saves the record, then its files one by one. A second attempt goes on from where one failed. */
export function usePublishing(dataset: Dataset | undefined): Publishing {
  const client = useQueryClient();
  const [id, setId] = useState(dataset?.id);
  const [files, setFiles] = useState<readonly ListedFile[]>(dataset?.files ?? []);
  const [removed, setRemoved] = useState<readonly string[]>([]);
  const [sending, setSending] = useState<Publishing['sending']>();

  async function send(to: string, filename: string, body: Blob): Promise<void> {
    try {
      setSending({ filename, share: 0 });
      await putDatasetFile(to, body, filename, {
        onProgress: (share) => setSending({ filename, share }),
      });
      setFiles((held) =>
        held.map((one) => (one.body === body ? { ...one, body: undefined } : one)),
      );
    } catch (cause) {
      const reason = (cause as Error).message;

      throw new Error(`The dataset is saved, but ${filename} was not uploaded. ${reason}`, {
        cause,
      });
    } finally {
      setSending(undefined);
    }
  }

  async function save(draft: Draft): Promise<string> {
    const fields = toFields(draft);
    const saved = await (id
      ? changeDataset(id, fields)
      : publishDataset({ ...fields, organization_id: Number(draft.organization_id) }));
    const isUnwanted = (name: string): boolean =>
      removed.includes(name) && !files.some(({ filename }) => filename === name);

    setId(saved.id);
    // First, as that may make room for the new ones.
    for (const { filename } of saved.files) {
      if (isUnwanted(filename)) await deleteDatasetFile(saved.id, filename);
    }
    for (const { filename, body } of files) {
      if (body) await send(saved.id, filename, body);
    }
    return saved.id;
  }

  return {
    id,
    files,
    sending,
    add: (chosen) => setFiles(withFiles(files, chosen)),
    remove(name) {
      setFiles(files.filter(({ filename }) => filename !== name));
      setRemoved([...removed, name]);
    },
    saving: useMutation({
      mutationFn: save,
      networkMode: 'always',
      onSettled: () => void client.invalidateQueries({ predicate: (query) => !query.meta?.fixed }),
    }),
  };
}
