import { saveObsDataset, savePlatformMetadata } from '@tern/shared/api';
import { WMO_CODE } from '@tern/shared/domain';
import { useSwitch } from '@tern/shared/runtime';
import { Grid } from '@tern/shared/ui';
import { TextField, type TextFieldProps } from '@tern/shared/ui/form';
import { useState, type ReactElement } from 'react';
import type { TabProps } from '../console/tab-props';
import { typeName } from '../console/type-name';
import { FormCard } from './form-card';

const WORDING = {
  button: 'Save',
  success: 'Success - Dataset saved successfully.',
  failure: 'Failed to save dataset.',
};
const SET_ONCE = 'It cannot be changed once it is saved.';

type Draft = Partial<Record<'name' | 'ndbcId' | 'wmoCode' | 'webcam', string>>;

function fixed(label: string, value: string): TextFieldProps {
  return { label, value, readOnly: true, onChange: () => undefined };
}

export function DatasetForm(props: TabProps & { wmoCode: string | undefined }): ReactElement {
  const { platform, access, wmoCode } = props;
  const hasWebcams = useSwitch('webcam');
  // Only what was typed is held, so the rest follows another admin's changes.
  const [draft, setDraft] = useState<Draft>({});
  const saved = {
    name: platform.platform_name,
    ndbcId: platform.ndbc_id ?? '',
    wmoCode: wmoCode ?? '',
    webcam: platform.obs_dataset_platform_assignment.platform.webcam_url ?? '',
  };

  const field = (key: keyof Draft, label: string, isLocked = false): TextFieldProps => ({
    label,
    value: (isLocked ? undefined : draft[key]) ?? saved[key],
    readOnly: isLocked || !access.canAdminister,
    onChange: (text) => setDraft({ ...draft, [key]: text }),
  });

  async function save(): Promise<void> {
    const { obs_dataset_id: id } = platform;
    const code = draft.wmoCode?.trim();

    await saveObsDataset(id, {
      platform_name: draft.name ?? saved.name,
      org_platform_id: platform.org_platform_id,
      ndbc_id: saved.ndbcId || draft.ndbcId,
      webcam_url: draft.webcam === undefined ? undefined : draft.webcam.trim() || null,
    });
    if (code) await savePlatformMetadata(id, [{ attribute_name: WMO_CODE, attribute_value: code }]);
  }

  return (
    <FormCard
      title="Dataset"
      canEdit={access.canAdminister}
      isChanged={Object.keys(draft).length > 0}
      wording={WORDING}
      onSave={save}
      onSaved={() => setDraft({})}
    >
      <Grid gridTemplateColumns={{ base: '100%', md: '1fr 1fr' }} gap={4}>
        <TextField {...field('name', 'Platform Name')} aria-required />
        <TextField {...fixed('Organization Platform ID', platform.org_platform_id)} />
        <TextField {...fixed('Platform Type', typeName(platform.platform_type))} />
        <TextField {...fixed('Organization', platform.organization_name)} />
        <TextField {...field('ndbcId', 'NDBC ID', saved.ndbcId !== '')} hint={SET_ONCE} />
        <TextField
          {...field('wmoCode', 'WMO Platform Code', saved.wmoCode !== '')}
          hint={SET_ONCE}
        />
      </Grid>
      {hasWebcams && (
        <TextField
          {...field('webcam', 'Webcam URL')}
          inputMode="url"
          placeholder="https://"
          hint="The address of the camera’s picture or video itself, not of a page that shows it."
        />
      )}
    </FormCard>
  );
}
