import { RouterLink, useSwitch } from '@tern/shared/runtime';
import { Button, Flex, Notice, Stack, chakra } from '@tern/shared/ui';
import { useState, type Dispatch, type ReactElement, type SetStateAction } from 'react';
import { InviteRows, areInvitesValid } from '../../members/invite-rows';
import { DetailsFields } from '../form/details-fields';
import { Form } from '../form/form';
import { MediaPicker } from '../form/media-picker';
import { checkDetails, hasErrors } from '../form/rules';
import type { Draft, DraftImage } from './submit';

interface DetailsStepProps {
  draft: Draft;
  setDraft: Dispatch<SetStateAction<Draft>>;
  /** The name that the server refused, and why. */
  refusal?: { name: string; cause: string };
  hasLostImages: boolean;
  exit: string;
  onCancel: () => void;
  onContinue: () => void;
}

export function DetailsStep(props: DetailsStepProps): ReactElement {
  const { draft, setDraft, refusal, hasLostImages, exit, onCancel, onContinue } = props;
  const [showsErrors, setShowsErrors] = useState(false);
  const hasInvitations = useSwitch('inviteGroupMember');
  const errors = checkDetails(draft.details);
  const taken = refusal?.name === draft.details.name ? { name: refusal.cause } : {};

  const edit = (change: Partial<Draft>): void => setDraft((old) => ({ ...old, ...change }));
  const addImage = (blob: Blob, name: string): void => {
    const image = { name, blob, previewUrl: URL.createObjectURL(blob) };

    setDraft((old) => ({ ...old, images: [...old.images, image] }));
  };
  const removeImage = (image: DraftImage): void => {
    URL.revokeObjectURL(image.previewUrl);
    edit({ images: draft.images.filter((one) => one !== image) });
  };
  const submit = (): void => {
    if (hasErrors(errors) || !areInvitesValid(draft.invites)) setShowsErrors(true);
    else onContinue();
  };

  return (
    <Form label="Group details" onSubmit={submit}>
      <DetailsFields
        values={draft.details}
        errors={{ ...taken, ...(showsErrors && errors) }}
        onChange={(details) => edit({ details })}
      />
      <Stack gap={1.5}>
        <chakra.h3 textStyle="label">Group Media (optional)</chakra.h3>
        {hasLostImages && draft.images.length === 0 && (
          <Notice>Your text was kept, but not your images. Please add them again.</Notice>
        )}
        <MediaPicker
          images={draft.images}
          urlOf={({ previewUrl }) => previewUrl}
          onAdd={addImage}
          onRemove={removeImage}
        />
      </Stack>
      {hasInvitations && (
        <Stack gap={1.5}>
          <chakra.h3 textStyle="label">Invite Members (optional)</chakra.h3>
          <InviteRows
            rows={draft.invites}
            showsErrors={showsErrors}
            onChange={(invites) => edit({ invites })}
          />
        </Stack>
      )}
      <Flex justifyContent="space-between" pt={4} borderTop="divider">
        <Button asChild>
          <RouterLink to={exit} onClick={onCancel}>
            Cancel
          </RouterLink>
        </Button>
        <Button type="submit" variant="primary">
          Continue
        </Button>
      </Flex>
    </Form>
  );
}
