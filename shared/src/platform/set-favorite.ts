import { addFavorite, removeFavorite } from '@tern/shared/api';
import { bus, type QueryClient } from '@tern/shared/runtime';
import { notify } from '@tern/shared/ui';
import { favoriteWishes } from './use-favorites';

function setWish(obsDatasetId: number, isWanted: boolean | undefined): void {
  const wishes = new Map(favoriteWishes.get());

  if (isWanted === undefined) wishes.delete(obsDatasetId);
  else wishes.set(obsDatasetId, isWanted);
  favoriteWishes.set(wishes);
}

/** Shows at once. A platform has one call under way at a time, so the last press always wins. */
export async function setFavorite(
  client: QueryClient,
  obsDatasetId: number,
  isWanted: boolean,
): Promise<void> {
  const isUnderWay = favoriteWishes.get().has(obsDatasetId);
  let isAdding = isWanted;

  setWish(obsDatasetId, isWanted);
  if (isUnderWay) return;

  try {
    while (true) {
      await (isAdding ? addFavorite : removeFavorite)(client, obsDatasetId);
      bus.emit('analytics:event', {
        name: 'favorite',
        properties: { action: isAdding ? 'add' : 'remove', obs_dataset_id: obsDatasetId },
      });

      if (favoriteWishes.get().get(obsDatasetId) === isAdding) break;
      isAdding = !isAdding;
    }
  } catch (error) {
    const cause = error instanceof Error ? error.message : '';

    notify.error(`The favorite could not be ${isAdding ? 'saved' : 'removed'}. ${cause}`);
  } finally {
    setWish(obsDatasetId, undefined);
  }
}
