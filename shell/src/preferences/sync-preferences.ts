import { saveUserSettings, userQuery } from '@tern/shared/api';
import type { User } from '@tern/shared/contract';
import {
  PREFERENCES_KEY,
  applyChange,
  getJson,
  keepChoices,
  keptChoices,
  sessionStatus,
  unsavedChanges,
  type PreferenceChange,
  type QueryClient,
} from '@tern/shared/runtime';
import { notify } from '@tern/shared/ui';
import { choicesOf, settingsToSave } from './user-record';

const SAVE_FAILED = 'There was an error saving your data. Please try again.';

/** Keeps the browser's preferences and the signed-in user's record alike. */
export function syncPreferences(client: QueryClient): void {
  const { queryKey } = userQuery();
  let isSaving = false;

  const currentUser = (): User | undefined =>
    sessionStatus.get() === 'signed-in' ? client.getQueryData<User>(queryKey) : undefined;

  function copyRecord(): void {
    const user = currentUser();

    if (user) keepChoices(choicesOf(user, keptChoices()));
  }

  async function send(user: User, changes: readonly PreferenceChange[]): Promise<void> {
    const isStillSignedIn = (): boolean => currentUser()?.user_id === user.user_id;

    // The parameters are saved as one list, which another device may have changed.
    const latest = changes.some((change) => change.parameter)
      ? await getJson<User>('v1/user')
      : user;
    const settings = settingsToSave(latest, keptChoices(), changes);
    if (Object.keys(settings).length === 0 || !isStillSignedIn()) return;

    const saved = await saveUserSettings(settings);
    if (!isStillSignedIn()) return;

    await client.cancelQueries({ queryKey });
    client.setQueryData(queryKey, saved);
  }

  /** One call at a time. Changes made meanwhile go together in the next. */
  async function save(): Promise<void> {
    const user = currentUser();
    const changes = unsavedChanges.get();
    if (!user || isSaving) return;

    isSaving = true;
    try {
      await send(user, changes);
    } catch (error) {
      console.warn('The preferences could not be saved', error);
      if (changes.length > 0) notify.error(SAVE_FAILED);
    }
    isSaving = false;
    unsavedChanges.set(unsavedChanges.get().filter((change) => !changes.includes(change)));
  }

  function followSession(): void {
    if (sessionStatus.get() === 'signed-out') {
      const { system, temperature, zone } = unsavedChanges.get().reduce(applyChange, keptChoices());

      keepChoices({ system, temperature, zone });
      unsavedChanges.set([]);
    } else {
      copyRecord();
      void save();
    }
  }

  sessionStatus.subscribe(followSession);
  unsavedChanges.subscribe(() => {
    if (unsavedChanges.get().length > 0) void save();
  });
  client.getQueryCache().subscribe((event) => {
    const isNewData = event.type === 'updated' && event.action.type === 'success';

    if (isNewData && event.query.state.data === currentUser()) copyRecord();
  });

  // Another tab has saved a change, so the record held here is out of date.
  addEventListener('storage', ({ key }) => {
    if (key === PREFERENCES_KEY && currentUser()) void client.invalidateQueries({ queryKey });
  });

  followSession();
}
