import { platformMarkersQuery } from '@tern/shared/api';
import type { ErddapPreview } from '@tern/shared/contract';
import { compareText } from '@tern/shared/domain';
import { callApi, useMutation, useQuery, useQueryClient } from '@tern/shared/runtime';
import { Loading, notify } from '@tern/shared/ui';
import { SelectField } from '@tern/shared/ui/fields';
import { TextField } from '@tern/shared/ui/form';
import { useState, type ReactElement } from 'react';
import { FieldPair, FormDialog } from '../../console/form-dialog';
import { useDraft } from '../parts/use-draft';
import { Preview } from './erddap-preview';
import { BLANK_SOURCE, toRequest, type Choices, type Source } from './erddap-request';

export const ERDDAP_PATH = 'v1/feeds/erddap/datasets';

interface Form {
  source: Source;
  choices: Choices;
}

/** A source is added only as it was last previewed, so any edit asks for another preview. */
export function ErddapDialog({ onClose }: { onClose: () => void }): ReactElement {
  const client = useQueryClient();
  const { data: platforms = [] } = useQuery(platformMarkersQuery());
  const [choices, setChoices] = useState<Choices>({});
  const [seen, setSeen] = useState<Form & { preview: ErddapPreview }>();

  const isSeen = (form: Form): boolean =>
    form.source === seen?.source && form.choices === seen.choices;

  const send = useMutation({
    networkMode: 'always',
    async mutationFn(form: Form) {
      const body = toRequest(form.source, form.choices);

      if (!isSeen(form)) {
        return setSeen({
          ...form,
          preview: await callApi('POST', `${ERDDAP_PATH}/preview`, { body }),
        });
      }

      await callApi('POST', ERDDAP_PATH, { body });
      await client.invalidateQueries({ predicate: (query) => !query.meta?.fixed });
      notify.success('The source is added. Its newest rows come first.');
      onClose();
    },
  });
  const { draft: source, set, field, failure } = useDraft(BLANK_SOURCE, send.error);
  const preview = source.url === seen?.source.url ? seen.preview : undefined;
  const optional = { placeholder: 'From the dataset' };

  return (
    <FormDialog
      title="Add an ERDDAP source"
      widthPx={760}
      submitLabel={isSeen({ source, choices }) ? 'Add source' : 'Preview'}
      isBusy={send.isPending}
      failure={failure}
      onSubmit={() => send.mutate({ source, choices })}
      onClose={onClose}
    >
      <TextField
        data-autofocus
        label="Dataset address"
        type="url"
        placeholder="https://HOST/erddap/tabledap/ID.html"
        hint="Any page of a tabledap dataset. The preview stores nothing."
        aria-required
        {...field('url')}
        onChange={(url) => {
          set({ url });
          setChoices({});
        }}
      />
      <FieldPair>
        <TextField label="Station" hint="Only in a dataset of several" {...field('station')} />
        <TextField label="Days of history" inputMode="numeric" {...field('history_days')} />
      </FieldPair>
      <SelectField label="Platform to fill" {...field('obs_dataset_id')}>
        <option value="">A new platform</option>
        {platforms
          .toSorted((a, b) => compareText(a.platform_name, b.platform_name))
          .map(({ obs_dataset_id, platform_name, org_platform_id }) => (
            <option key={obs_dataset_id} value={obs_dataset_id}>
              {platform_name} ({org_platform_id})
            </option>
          ))}
      </SelectField>
      {!source.obs_dataset_id && (
        <FieldPair gridTemplateColumns={{ base: '1fr 1fr', md: 'repeat(4, 1fr)' }}>
          <TextField label="Platform name" {...optional} {...field('platform.platform_name')} />
          <TextField label="Platform id" {...optional} {...field('platform.org_platform_id')} />
          <TextField label="Latitude" {...optional} {...field('platform.latitude')} />
          <TextField label="Longitude" {...optional} {...field('platform.longitude')} />
        </FieldPair>
      )}
      {preview && <Preview preview={preview} choices={choices} onChange={setChoices} />}
      {send.isPending && <Loading p={2} />}
    </FormDialog>
  );
}
