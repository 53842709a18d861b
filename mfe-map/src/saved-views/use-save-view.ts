import { saveView } from '@tern/shared/api';
import type { SavedView, SavedViewFields } from '@tern/shared/contract';
import { useMutation, useQueryClient } from '@tern/shared/runtime';

export interface ViewSaver {
  /** Adds a view, or changes the one with this id. */
  save: (fields: SavedViewFields, id?: number) => void;
  error: Error | null;
}

export function useSaveView(
  onSuccess: (view: SavedView) => void,
  onError?: (error: Error) => void,
): ViewSaver {
  const client = useQueryClient();
  const { mutate, isPending, error } = useMutation({
    mutationFn: async ([fields, id]: [SavedViewFields, number?]) => {
      if (!fields.name.trim()) throw new Error('Please enter a name for this view.');
      return saveView(client, fields, id);
    },
    networkMode: 'always',
  });

  return {
    save: (fields, id) => {
      if (!isPending) mutate([fields, id], { onSuccess, onError });
    },
    error,
  };
}
