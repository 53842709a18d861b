import { savePlatformPicture } from '@tern/shared/api';
import { PlatformPicture } from '@tern/shared/platform';
import { Button, Flex, Text } from '@tern/shared/ui';
import { ConfirmDialog } from '@tern/shared/ui/dialog';
import { FormError } from '@tern/shared/ui/form';
import { useState, type ReactElement } from 'react';
import { Card } from '../console/card';
import type { TabProps } from '../console/tab-props';
import { useChange } from '../console/use-change';
import { PictureButton } from './picture-button';

export function PictureCard({ platform, access }: TabProps): ReactElement {
  const hasPicture = platform.obs_dataset_platform_assignment.platform.picture_url !== null;
  const [isRemoving, setRemoving] = useState(false);
  const saving = useChange((file: File | null) =>
    savePlatformPicture(platform.obs_dataset_id, file),
  );

  return (
    <Card title="Picture" hint="Shown on the map and the platform page">
      <PlatformPicture summary={platform} />
      {(saving.isPending || !hasPicture) && (
        <Text role="status" textStyle="small" color="muted">
          {saving.isPending ? 'Saving...' : 'No picture yet.'}
        </Text>
      )}
      {saving.error && !isRemoving && <FormError>{saving.error.message}</FormError>}
      {access.canAdminister && (
        <Flex gap={2} flexWrap="wrap">
          <PictureButton
            label={hasPicture ? 'Replace picture' : 'Upload picture'}
            onPick={saving.mutate}
          />
          {hasPicture && (
            <Button variant="ghost" color="fail" onClick={() => setRemoving(true)}>
              Remove picture
            </Button>
          )}
        </Flex>
      )}

      {isRemoving && (
        <ConfirmDialog
          title="Remove the picture?"
          confirmLabel="Remove"
          isDestructive
          onConfirm={() => saving.mutateAsync(null)}
          onClose={() => setRemoving(false)}
        >
          Its file is deleted, and the platform shows without a picture.
        </ConfirmDialog>
      )}
    </Card>
  );
}
