import { addGroupPicture, groupMediaUrl, groupQuery, removeGroupPicture } from '@tern/shared/api';
import type { GroupPicture } from '@tern/shared/contract';
import { useQueryClient } from '@tern/shared/runtime';
import { ConfirmDialog } from '@tern/shared/ui/dialog';
import { useState, type ReactElement } from 'react';
import { Card } from '../../card';
import { MediaPicker } from '../form/media-picker';
import type { GroupProps } from '../group-of-address';

export function MediaCard({ group: { organization_id: id, media } }: GroupProps): ReactElement {
  const client = useQueryClient();
  const [doomed, setDoomed] = useState<GroupPicture>();
  const refresh = (): Promise<void> =>
    client.invalidateQueries({ queryKey: groupQuery(id).queryKey });

  return (
    <Card title="Group Media" note="These show on the group’s About tab, and are saved at once.">
      <MediaPicker
        images={media}
        urlOf={({ file }) => groupMediaUrl(file, 'thumbnail')}
        onAdd={(image) => addGroupPicture(id, image).then(refresh)}
        onRemove={setDoomed}
      />
      {doomed && (
        <ConfirmDialog
          title="Remove this image?"
          confirmLabel="Remove Image"
          isDestructive
          onConfirm={() => removeGroupPicture(id, doomed.media_id).finally(refresh)}
          onClose={() => setDoomed(undefined)}
        >
          It is deleted from the site.
        </ConfirmDialog>
      )}
    </Card>
  );
}
