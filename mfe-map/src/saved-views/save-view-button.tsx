import type { SavedView, SavedViewFields } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import { useSignedInAction } from '@tern/shared/runtime';
import { Button, Link, Text, chakra, notify } from '@tern/shared/ui';
import { Dialog, DialogActions, type DialogProps } from '@tern/shared/ui/dialog';
import { useRef, useState, type ReactElement } from 'react';
import { NameField } from './name-field';
import { useSaveView } from './use-save-view';

interface SavedDialogProps extends Pick<DialogProps, 'onClose' | 'finalFocus'> {
  view: SavedView;
}

function SavedDialog({ view, onClose, finalFocus }: SavedDialogProps): ReactElement {
  const [nickname, setNickname] = useState(view.name);
  const { save, error } = useSaveView(onClose);

  return (
    <Dialog title="Views and Filters Saved" onClose={onClose} finalFocus={finalFocus}>
      <chakra.form
        onSubmit={(event) => {
          const name = nickname.trim();

          event.preventDefault();
          if (!name || name === view.name) onClose();
          else save({ name, query: view.query, summary: view.summary }, view.saved_view_id);
        }}
      >
        <Text mb={4} color="muted">
          Open it again from Filter, or from <Link to={links.favorites()}>My Favorites</Link>.
        </Text>
        <NameField label="Nickname" value={nickname} error={error} onChange={setNickname} />
        <DialogActions>
          <Button type="submit" variant="primary">
            Done
          </Button>
        </DialogActions>
      </chakra.form>
    </Dialog>
  );
}

/** Saves at once, and then offers a nickname. A visitor signs in first. */
export function SaveViewButton({ getView }: { getView: () => SavedViewFields }): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  const [saved, setSaved] = useState<SavedView>();
  const { save } = useSaveView(setSaved, ({ message }) =>
    notify.error(`The view could not be saved. ${message}`),
  );
  const saveCurrent = useSignedInAction('save-view', () => save(getView()));

  return (
    <>
      <Button ref={button} px={3} onClick={saveCurrent}>
        Save View
      </Button>
      {saved && (
        <SavedDialog
          view={saved}
          finalFocus={() => button.current}
          onClose={() => setSaved(undefined)}
        />
      )}
    </>
  );
}
