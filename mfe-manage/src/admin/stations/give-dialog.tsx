import { organizationsQuery } from '@tern/shared/api';
import type { FeedStation } from '@tern/shared/contract';
import { compareText } from '@tern/shared/domain';
import { callApi, useQuery } from '@tern/shared/runtime';
import { notify } from '@tern/shared/ui';
import { SelectField } from '@tern/shared/ui/fields';
import type { ReactElement } from 'react';
import { FormDialog } from '../../console/form-dialog';
import { useChange } from '../../console/use-change';
import { Loaded } from '../parts/loaded';
import { useDraft } from '../parts/use-draft';

export const STATIONS_PATH = 'v1/feeds/stations';

export interface GiveDialogProps {
  station: FeedStation;
  onClose: () => void;
}

export function GiveDialog({ station, onClose }: GiveDialogProps): ReactElement {
  const groups = useQuery(organizationsQuery());
  const give = useChange(async (groupId: string) => {
    if (!groupId) throw new Error('organization_id: choose a group');

    await callApi('PUT', `${STATIONS_PATH}/${station.platform_id}/owner`, {
      body: { organization_id: Number(groupId) },
    });
  });
  const { draft, field, failure } = useDraft({ organization_id: '' }, give.error);

  const finish = (): void => {
    notify.success(`${station.platform_name} has a new owner.`);
    onClose();
  };

  return (
    <FormDialog
      title={`Give ${station.platform_name} to a group`}
      description="The group manages it from now on. The feed goes on bringing its readings, and leaves its name and information to the group. Any ingest keys of its present owner are revoked."
      submitLabel="Give station"
      isBusy={give.isPending}
      failure={failure}
      onSubmit={() => give.mutate(draft.organization_id, { onSuccess: finish })}
      onClose={onClose}
    >
      <Loaded name="The groups" call={groups}>
        {(all) => (
          <SelectField
            label="Group"
            hint="Only verified groups are listed."
            {...field('organization_id')}
          >
            <option value="">Choose a group</option>
            {all
              .filter(({ verified }) => verified)
              .sort((a, b) => compareText(a.name, b.name))
              .map(({ organization_id, name }) => (
                <option key={organization_id} value={organization_id}>
                  {name}
                </option>
              ))}
          </SelectField>
        )}
      </Loaded>
    </FormDialog>
  );
}
