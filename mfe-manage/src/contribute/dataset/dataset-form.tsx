import type { Dataset, Organization } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import { useNavigate } from '@tern/shared/runtime';
import { Grid, Stack, notify } from '@tern/shared/ui';
import { TextAreaField } from '@tern/shared/ui/fields';
import { TextField, type TextFieldProps } from '@tern/shared/ui/form';
import { useState, type ReactElement } from 'react';
import { Card } from '../../console/card';
import { CheckedForm } from '../checked-form';
import { hasFaults, placeRefusal } from '../faults';
import { GroupField, useFirstGroup } from '../group-field';
import { DeleteButton } from './delete-button';
import { LABELS, findFaults, toDraft, type Draft, type TextName } from './draft';
import { FilesCard } from './files-card';
import { LinksField } from './links-field';
import { usePublishing } from './use-publishing';
import { WatersField } from './waters-field';

export interface DatasetFormProps {
  groups: readonly Organization[];
  /** Absent for a new one. */
  dataset?: Dataset;
}

type Bound = Pick<TextFieldProps, 'label' | 'value' | 'onChange'> & { error?: string };

export function DatasetForm({ groups, dataset }: DatasetFormProps): ReactElement {
  const navigate = useNavigate();
  const firstGroup = useFirstGroup(groups);
  const [draft, setDraft] = useState(() =>
    toDraft(dataset ?? {}, String(dataset?.organization_id ?? firstGroup)),
  );
  const [isTried, setTried] = useState(false);
  const publishing = usePublishing(dataset);
  const { id, saving } = publishing;
  const refusal = placeRefusal(saving.error, LABELS);
  const faults = { ...refusal.faults, ...(isTried && findFaults(draft)) };

  const change = (fields: Partial<Draft>): void => {
    if (hasFaults(refusal.faults)) saving.reset();
    setDraft({ ...draft, ...fields });
  };
  const bind = (name: TextName): Bound => ({
    label: LABELS[name],
    value: draft[name],
    error: faults[name],
    onChange: (value) => change({ [name]: value }),
  });

  const submit = (): void => {
    setTried(true);
    if (hasFaults(findFaults(draft))) return;

    saving.mutate(draft, {
      onSuccess(savedId) {
        notify.success(dataset ? 'Your changes are saved.' : 'Your dataset is in the catalog.');
        void navigate(links.dataset(savedId), { replace: true });
      },
    });
  };

  return (
    <CheckedForm
      submitLabel={id ? 'Save Changes' : 'Publish'}
      cancelTo={id ? links.dataset(id) : links.datasets()}
      isBusy={saving.isPending}
      failure={refusal.rest}
      aside={dataset && <DeleteButton dataset={dataset} />}
      onSubmit={submit}
    >
      <Grid
        gap={4}
        alignItems="start"
        gridTemplateColumns={{ base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' }}
      >
        <Card title="About" hint="Only the group and the title are required.">
          {!id && <GroupField groups={groups} {...bind('organization_id')} />}
          <TextField aria-required autoComplete="off" maxLength={200} {...bind('title')} />
          <TextAreaField hint="What was measured, where, how and why." {...bind('description')} />
          <TextField hint="With commas between them" autoComplete="off" {...bind('keywords')} />
          <WatersField value={draft.waters} onChange={(waters) => change({ waters })} />
          <Grid gap={3} gridTemplateColumns="repeat(2, minmax(0, 1fr))">
            <TextField type="date" {...bind('start_date')} />
            <TextField type="date" {...bind('end_date')} />
          </Grid>
        </Card>

        <Stack gap={4}>
          <FilesCard {...publishing} />
          <Card title="Use and Credit">
            <TextField placeholder="CC BY 4.0" maxLength={500} {...bind('license')} />
            <TextAreaField rows={2} {...bind('citation')} />
            <LinksField
              value={draft.links}
              error={faults.links}
              onChange={(next) => change({ links: next })}
            />
          </Card>
        </Stack>
      </Grid>
    </CheckedForm>
  );
}
