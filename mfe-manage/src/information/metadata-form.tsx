import { savePlatformMetadata } from '@tern/shared/api';
import { WMO_CODE } from '@tern/shared/domain';
import { Button, Flex, Grid, Input, Stack, chakra } from '@tern/shared/ui';
import { TextField } from '@tern/shared/ui/form';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { TabProps } from '../console/tab-props';
import { FormCard } from './form-card';

const WORDING = {
  button: 'Save metadata',
  success: 'Dataset metadata saved successfully.',
  failure: 'Failed to save dataset metadata.',
};

/** Those that the platform page, the catalogue and ERDDAP show. */
const USUAL = new Map([
  ['institution', 'Institution'],
  ['license', 'License'],
  ['citation', 'Citation'],
  ['acknowledgement', 'Acknowledgment'],
]);

export function MetadataForm(
  props: TabProps & { metadata: ReadonlyMap<string, string> },
): ReactElement {
  const { platform, access, metadata } = props;
  const [draft, setDraft] = useState<ReadonlyMap<string, string>>(new Map());
  const [newName, setNewName] = useState('');
  const [nameError, setNameError] = useState<string>();

  const readOnly = !access.canAdminister;
  const all = new Set(['summary', WMO_CODE, ...USUAL.keys(), ...metadata.keys(), ...draft.keys()]);
  const valueOf = (name: string): string => draft.get(name) ?? metadata.get(name) ?? '';
  const change = (name: string, value: string): void => setDraft(new Map(draft).set(name, value));

  function add(): void {
    const name = newName.trim();

    if (!/^[A-Za-z]\w{0,63}$/.test(name)) {
      return setNameError('Start with a letter, and use only letters, digits and underscores.');
    }
    if (all.has(name)) return setNameError('That attribute already has a field.');

    change(name, '');
    setNewName('');
    setNameError(undefined);
  }

  return (
    <FormCard
      title="Metadata"
      hint="All of it is public. Empty a field to remove its attribute."
      canEdit={!readOnly}
      isChanged={draft.size > 0}
      wording={WORDING}
      onSave={() =>
        savePlatformMetadata(
          platform.obs_dataset_id,
          [...draft].map(([attribute_name, attribute_value]) => ({
            attribute_name,
            attribute_value,
          })),
        )
      }
      onSaved={() => setDraft(new Map())}
    >
      <Stack gap={1.5}>
        <chakra.label htmlFor="platform-summary" textStyle="label">
          Summary
        </chakra.label>
        <Input asChild h="96px" py={2.5} _readOnly={{ bg: 'paper', borderColor: 'divider' }}>
          <textarea
            id="platform-summary"
            readOnly={readOnly}
            maxLength={5000}
            value={valueOf('summary')}
            onChange={({ target }) => change('summary', target.value)}
          />
        </Input>
      </Stack>
      <Grid gridTemplateColumns={{ base: '100%', md: '1fr 1fr' }} gap={4} overflowWrap="anywhere">
        {[...all].slice(2).map((name) => (
          <TextField
            key={name}
            label={USUAL.get(name) ?? name}
            readOnly={readOnly}
            maxLength={5000}
            value={valueOf(name)}
            onChange={(text) => change(name, text)}
          />
        ))}
      </Grid>
      {!readOnly && (
        <Flex gap={2} alignItems="flex-start">
          <TextField
            label="Another attribute"
            placeholder="project"
            value={newName}
            onChange={setNewName}
            error={nameError}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;

              event.preventDefault();
              add();
            }}
          />
          <Button mt="26px" onClick={add}>
            <Plus size={16} /> Add field
          </Button>
        </Flex>
      )}
    </FormCard>
  );
}
