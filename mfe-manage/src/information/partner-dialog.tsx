import { saveLogoOfPartner, savePartner } from '@tern/shared/api';
import type { ObsDatasetSummary } from '@tern/shared/contract';
import { Button, Flex, Text } from '@tern/shared/ui';
import { TextField } from '@tern/shared/ui/form';
import { useState, type ReactElement } from 'react';
import { FormDialog } from '../console/form-dialog';
import { useChange } from '../console/use-change';
import { placeRefusal } from '../contribute/faults';
import { PictureButton } from './picture-button';

export type Partner = ObsDatasetSummary['obs_dataset_partners'][number]['partner'];

export interface PartnerDialogProps {
  obsDatasetId: number;
  /** Without one, the dialog adds a partner. */
  partner: Partner | undefined;
  onClose: () => void;
}

export function PartnerDialog({
  obsDatasetId,
  partner,
  onClose,
}: PartnerDialogProps): ReactElement {
  // Kept once it is known, so that a second try after a refused logo adds no twin.
  const [partnerId, setPartnerId] = useState(partner?.partner_id);
  const [name, setName] = useState(partner?.name ?? '');
  const [url, setUrl] = useState(partner?.url ?? '');
  // Undefined keeps the logo, and null removes it.
  const [logo, setLogo] = useState<File | null>();
  const hasLogo = Boolean(logo === undefined ? partner?.s3_path : logo);

  const saving = useChange(async () => {
    const saved = await savePartner(obsDatasetId, partnerId, { name, url: url.trim() || null });

    setPartnerId(saved.partner_id);
    if (logo !== undefined) await saveLogoOfPartner(obsDatasetId, saved.partner_id, logo);
  });
  const { faults, rest } = placeRefusal(saving.error, { name: 'Name', url: 'Website' });

  return (
    <FormDialog
      title={partner ? 'Edit Partner' : 'Add Partner'}
      submitLabel="Save partner"
      isBusy={saving.isPending}
      failure={rest}
      onSubmit={() => saving.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      <TextField
        data-autofocus
        aria-required
        label="Name"
        value={name}
        error={faults.name}
        onChange={setName}
      />
      <TextField
        label="Website (optional)"
        inputMode="url"
        placeholder="https://"
        value={url}
        error={faults.url}
        onChange={setUrl}
      />
      <Flex alignItems="center" gap={2} flexWrap="wrap">
        <PictureButton label={hasLogo ? 'Replace logo' : 'Choose logo'} onPick={setLogo} />
        {hasLogo && (
          <Button variant="ghost" color="fail" onClick={() => setLogo(null)}>
            Remove logo
          </Button>
        )}
        <Text role="status" textStyle="caption" color="muted">
          {logo?.name}
        </Text>
      </Flex>
    </FormDialog>
  );
}
