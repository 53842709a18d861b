import { useMutation, useQueryClient } from '@tern/shared/runtime';

export type Change<Input> = ReturnType<typeof useMutation<unknown, Error, Input>>;

/** A change to a platform. It ends once all that the page shows has been read again. */
export function useChange<Input = void>(send: (input: Input) => Promise<unknown>): Change<Input> {
  const client = useQueryClient();

  return useMutation({
    mutationFn: send,
    networkMode: 'always',
    onSettled: () => client.invalidateQueries({ predicate: (query) => !query.meta?.fixed }),
  });
}
