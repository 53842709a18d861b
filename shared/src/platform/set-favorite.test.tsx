import { addFavorite, removeFavorite } from '@tern/shared/api';
import { createQueryClient } from '@tern/shared/runtime';
import { act, screen } from '@testing-library/react';
import { setFavorite } from './set-favorite';
import { favoriteWishes } from './use-favorites';

jest.mock('@tern/shared/api');

const client = createQueryClient();

beforeEach(() => jest.resetAllMocks());

test.each([
  [[true, false], 1],
  [[true, false, true], 0],
  [[true, false, true, false], 1],
])('of the quick presses %j the last wins, and shows at once', async (presses, removals) => {
  const calls = presses.map((isWanted) => setFavorite(client, 7, isWanted));

  expect(favoriteWishes.get().get(7)).toBe(presses.at(-1));
  expect(removeFavorite).not.toHaveBeenCalled();

  await Promise.all(calls);
  expect(addFavorite).toHaveBeenCalledTimes(1);
  expect(removeFavorite).toHaveBeenCalledTimes(removals);
  expect(favoriteWishes.get().size).toBe(0);
});

test('a press that fails is taken back, with the cause', async () => {
  jest.mocked(removeFavorite).mockRejectedValue(new Error('The server is down.'));
  await act(() => setFavorite(client, 7, false));

  expect(screen.getByRole('alert')).toHaveTextContent(
    'The favorite could not be removed. The server is down.',
  );
  expect(favoriteWishes.get().size).toBe(0);
});
