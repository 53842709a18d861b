import { addPlatform } from '@tern/shared/api';
import { PositionPicker } from '@tern/shared/basemap';
import type { Organization } from '@tern/shared/contract';
import { PLATFORM_TYPES, links } from '@tern/shared/domain';
import { useMutation, useNavigate, useQueryClient } from '@tern/shared/runtime';
import { Grid, notify } from '@tern/shared/ui';
import { SelectField } from '@tern/shared/ui/fields';
import { TextField } from '@tern/shared/ui/form';
import { useState, type ReactElement } from 'react';
import { Card } from '../../console/card';
import { typeName } from '../../console/type-name';
import { CheckedForm } from '../checked-form';
import { placeRefusal } from '../faults';
import { GroupField, useFirstGroup } from '../group-field';
import { LABELS, STARTS, findFaults, suggestId, toRequest, type Draft } from './draft';

export function PlatformForm({ groups }: { groups: readonly Organization[] }): ReactElement {
  const navigate = useNavigate();
  const client = useQueryClient();
  const [isTried, setTried] = useState(false);
  const [draft, setDraft] = useState<Draft>({
    organization_id: useFirstGroup(groups),
    platform_name: '',
    org_platform_id: '',
    platform_type: 'moored_buoy',
    start: 'none',
    position: { latitude: '', longitude: '' },
  });
  const saving = useMutation({ mutationFn: addPlatform, networkMode: 'always' });
  const refusal = placeRefusal(saving.error, LABELS);
  const faults = { ...refusal.faults, ...(isTried && findFaults(draft)) };

  const change = (fields: Partial<Draft>): void => {
    if (saving.error) saving.reset();
    setDraft((held) => ({ ...held, ...fields }));
  };

  const rename = (platform_name: string): void => {
    const isSuggested = draft.org_platform_id === suggestId(draft.platform_name);

    change({ platform_name, ...(isSuggested && { org_platform_id: suggestId(platform_name) }) });
  };

  const submit = (): void => {
    const request = toRequest(draft);

    setTried(true);
    if (!request) return;

    saving.mutate(request, {
      onSuccess({ obs_dataset_id }) {
        void client.invalidateQueries({ predicate: (query) => !query.meta?.fixed });
        notify.success(`${request.platform_name} is added.`);
        void navigate(links.manage(obs_dataset_id, 'data'), { replace: true });
      },
    });
  };

  return (
    <CheckedForm
      submitLabel="Add Platform"
      cancelTo={links.myPlatforms()}
      isBusy={saving.isPending}
      failure={refusal.rest}
      onSubmit={submit}
    >
      <Grid gap={4} gridTemplateColumns={{ base: 'minmax(0, 1fr)', lg: '5fr 6fr' }}>
        <Card title="Details">
          <GroupField
            groups={groups}
            value={draft.organization_id}
            error={faults.organization_id}
            onChange={(organization_id) => change({ organization_id })}
          />
          <TextField
            label={LABELS.platform_name}
            aria-required
            autoComplete="off"
            maxLength={200}
            value={draft.platform_name}
            error={faults.platform_name}
            onChange={rename}
          />
          <TextField
            label={LABELS.org_platform_id}
            aria-required
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            hint={`It can never change. Its link is ${location.host}/${draft.org_platform_id.trim() || 'ID'}`}
            value={draft.org_platform_id}
            error={faults.org_platform_id}
            onChange={(org_platform_id) => change({ org_platform_id })}
          />
          <SelectField
            label="Platform Type"
            value={draft.platform_type}
            onChange={(type) => change({ platform_type: type as Draft['platform_type'] })}
          >
            {PLATFORM_TYPES.map((type) => (
              <option key={type} value={type}>
                {typeName(type)}
              </option>
            ))}
          </SelectField>
          <SelectField
            label="Status"
            hint={STARTS[draft.start].hint}
            value={draft.start}
            onChange={(start) => change({ start: start as Draft['start'] })}
          >
            {Object.entries(STARTS).map(([start, { label }]) => (
              <option key={start} value={start}>
                {label}
              </option>
            ))}
          </SelectField>
        </Card>

        <Card title="Location">
          <PositionPicker
            value={draft.position}
            onChange={(position) => change({ position })}
            showsErrors={isTried}
            heightPx={320}
          />
        </Card>
      </Grid>
    </CheckedForm>
  );
}
