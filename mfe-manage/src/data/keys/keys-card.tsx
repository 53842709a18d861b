import { createIngestKey, ingestKeysQuery, revokeIngestKey } from '@tern/shared/api';
import type { IngestKey } from '@tern/shared/contract';
import { useMutation, useQuery } from '@tern/shared/runtime';
import { Box, Button, ErrorState, Flex, Loading, Text } from '@tern/shared/ui';
import { ConfirmDialog } from '@tern/shared/ui/dialog';
import { FormError, TextField } from '@tern/shared/ui/form';
import { KeyRound } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { Card } from '../../console/card';
import { KeyRow } from './key-row';
import { NewKeyDialog } from './new-key-dialog';

export function KeysCard({ obsDatasetId }: { obsDatasetId: number }): ReactElement {
  const keys = useQuery(ingestKeysQuery(obsDatasetId));
  const heading = useRef<HTMLHeadingElement>(null);
  const [name, setName] = useState('');
  const [revoking, setRevoking] = useState<IngestKey>();
  const create = useMutation({
    mutationFn: () => createIngestKey(obsDatasetId, name.trim() || undefined),
    networkMode: 'always',
    gcTime: 0,
    onSuccess: () => {
      setName('');
      void keys.refetch();
    },
  });

  return (
    <Card
      title="Ingest Keys"
      hint="A logger or a script sends readings with a key, and needs no account."
      headingRef={heading}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!create.isPending) create.mutate();
        }}
      >
        <Flex alignItems="end" gap={2}>
          <Box flex={1}>
            <TextField
              label="Key name"
              placeholder="e.g. Logger"
              maxLength={100}
              value={name}
              onChange={setName}
            />
          </Box>
          <Button type="submit" variant="primary" aria-disabled={create.isPending}>
            <KeyRound size={16} /> Create key
          </Button>
        </Flex>
      </form>
      {create.error && <FormError>{create.error.message}</FormError>}

      {keys.isPending && <Loading />}
      {keys.error && (
        <ErrorState
          title="The keys could not be loaded"
          error={keys.error}
          onRetry={() => void keys.refetch()}
        />
      )}
      {keys.data?.length === 0 && (
        <Text textStyle="small" color="muted">
          This platform has no keys.
        </Text>
      )}
      {Boolean(keys.data?.length) && (
        <Box as="ul" mb={-2.5}>
          {keys.data?.toReversed().map((one) => (
            <KeyRow key={one.ingest_key_id} ingestKey={one} onRevoke={() => setRevoking(one)} />
          ))}
        </Box>
      )}

      {create.data && (
        <NewKeyDialog obsDatasetId={obsDatasetId} created={create.data} onClose={create.reset} />
      )}
      {revoking && (
        <ConfirmDialog
          title={`Revoke ${revoking.name}?`}
          confirmLabel="Revoke key"
          isDestructive
          finalFocus={() => heading.current}
          onClose={() => setRevoking(undefined)}
          onConfirm={async () => {
            await revokeIngestKey(obsDatasetId, revoking.ingest_key_id);
            await keys.refetch();
          }}
        >
          Whatever uses this key is refused from now on. The readings that it sent stay.
        </ConfirmDialog>
      )}
    </Card>
  );
}
