import { deleteUser, fetchUserExport } from '@tern/shared/api';
import { bus, saveFile, useBrand } from '@tern/shared/runtime';
import { Box, Button, Flex, Text, notify } from '@tern/shared/ui';
import { ConfirmDialog } from '@tern/shared/ui/dialog';
import { FormError } from '@tern/shared/ui/form';
import { Download, Trash2 } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { RowsCard } from './rows-card';
import { useUserChange } from './use-user-change';

function saveJson(name: string, json: unknown): void {
  saveFile(name, new Blob([JSON.stringify(json, null, 2)], { type: 'application/json' }));
}

function Offer({ text, children }: { text: ReactNode; children: ReactNode }): ReactElement {
  return (
    <Flex flexWrap="wrap" alignItems="center" gap="12px 16px" py={3} borderTop="divider">
      <Box flex="1 1 240px" textStyle="small">
        {text}
      </Box>
      {children}
    </Flex>
  );
}

export function DataCard({ provider }: { provider: string | undefined }): ReactElement {
  const brand = useBrand();
  const { run, isBusy, error } = useUserChange();
  const [isConfirming, setConfirming] = useState(false);

  const download = async (): Promise<void> =>
    saveJson(`${brand.slug}-my-data.json`, await fetchUserExport());

  const deleteAccount = async (): Promise<void> => {
    await deleteUser();
    notify.success('Your account has been deleted.');
    bus.emit('sign-out:request', {});
  };

  return (
    <RowsCard title="Your Data">
      <Offer
        text={
          <>
            <Text>Everything that {brand.name} stores about you, in one JSON file.</Text>
            {error && <FormError>{error}</FormError>}
          </>
        }
      >
        <Button minW="190px" aria-disabled={isBusy} onClick={() => run(download)}>
          <Download size={16} /> Export My Data
        </Button>
      </Offer>
      <Offer text="Remove your account and all that it holds, for good.">
        <Button minW="190px" color="fail" onClick={() => setConfirming(true)}>
          <Trash2 size={16} /> Delete My Account
        </Button>
      </Offer>

      {isConfirming && (
        <ConfirmDialog
          title="Delete your account?"
          confirmLabel="Delete Account"
          isDestructive
          onConfirm={deleteAccount}
          onClose={() => setConfirming(false)}
        >
          Your profile, picture, preferences, favorites and group memberships will be removed. This
          cannot be undone. Observations that you contributed stay, without your name.
          {provider && ` Your account with ${provider} is not affected.`}
        </ConfirmDialog>
      )}
    </RowsCard>
  );
}
