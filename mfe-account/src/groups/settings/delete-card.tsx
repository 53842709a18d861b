import { deleteGroup } from '@tern/shared/api';
import { links } from '@tern/shared/domain';
import { useNavigate, useQueryClient } from '@tern/shared/runtime';
import { Button, notify } from '@tern/shared/ui';
import { ConfirmDialog } from '@tern/shared/ui/dialog';
import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Card } from '../../card';
import { refreshMemberships } from '../../members/use-change';
import type { GroupProps } from '../group-of-address';

export function DeleteCard({ group: { organization_id: id, name } }: GroupProps): ReactElement {
  const client = useQueryClient();
  const navigate = useNavigate();
  const [isAsking, setAsking] = useState(false);

  async function remove(): Promise<void> {
    await deleteGroup(id);
    await navigate(links.myGroups(), { replace: true });
    notify.success(`${name} was deleted.`);
    void refreshMemberships(client);
  }

  return (
    <Card
      title="Delete This Group"
      note="A group can be deleted once it owns no platforms or datasets."
    >
      <Button alignSelf="start" color="fail" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        <Trash2 size={16} /> Delete Group
      </Button>
      {isAsking && (
        <ConfirmDialog
          title="Are you sure?"
          confirmLabel="Delete Group"
          isDestructive
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          {name} is deleted for all of its members, with its images and invitations. This cannot be
          undone.
        </ConfirmDialog>
      )}
    </Card>
  );
}
