import { saveUserSettings, userQuery } from '@tern/shared/api';
import {
  createQueryClient,
  keepChoices,
  sessionStatus,
  setPreferences,
  unsavedChanges,
  usePreferences,
} from '@tern/shared/runtime';
import { act, renderHook, screen, waitFor } from '@testing-library/react';
import { syncPreferences } from './sync-preferences';

jest.mock('@tern/shared/api', () => ({
  ...jest.requireActual('@tern/shared/api'),
  saveUserSettings: jest.fn(),
}));

const BLANK = {
  user_id: 1,
  unit_preference: null,
  temp_preference: null,
  time_zone_preference: null,
  unit_preferences: [],
  display_ads: null,
};
const client = createQueryClient();
const save = jest.mocked(saveUserSettings);
let record;
let shown;

function signIn(fields = {}) {
  record = { ...BLANK, ...fields };
  act(() => {
    client.setQueryData(userQuery().queryKey, record);
    sessionStatus.set('signed-in');
  });
}

const change = (one) => act(() => setPreferences(one));
const pin = (name) => change({ parameter: { name, pinned: true } });
const settled = () => waitFor(() => expect(unsavedChanges.get()).toEqual([]));

/** Holds the next save until the returned function is called, with an error to fail it. */
function holdNextSave() {
  let release;
  const released = new Promise((resolve) => (release = resolve));

  save.mockImplementationOnce(async (settings) => {
    const error = await released;
    if (error) throw error;
    return (record = { ...record, ...settings });
  });
  return release;
}

beforeAll(() => {
  syncPreferences(client);
  AbortSignal.timeout ??= () => undefined;
  globalThis.fetch = async () => ({ ok: true, status: 200, json: async () => record });
  jest.spyOn(console, 'warn').mockImplementation(() => {});
});

beforeEach(() => {
  sessionStatus.set('signed-out');
  keepChoices({});
  save.mockReset().mockImplementation(async (settings) => (record = { ...record, ...settings }));
  shown = renderHook(usePreferences).result;
});

test("a visitor's choices carry into an account that has none, and defaults do not", async () => {
  signIn();
  await settled();
  expect(save).not.toHaveBeenCalled();

  act(() => sessionStatus.set('signed-out'));
  change({ system: 'metric', zone: 'utc' });
  signIn();

  await waitFor(() =>
    expect(record).toMatchObject({
      unit_preference: 'metric',
      temp_preference: 'fahrenheit',
      time_zone_preference: 'utc',
    }),
  );
});

test("an account's choices win, and only its per-parameter ones go at sign-out", async () => {
  change({ system: 'imperial' });
  signIn({
    unit_preference: 'metric',
    temp_preference: 'celsius',
    unit_preferences: [{ name: 'wind_speed', value: 'knots' }],
    display_ads: false,
  });
  await settled();
  expect(shown.current).toMatchObject({
    system: 'metric',
    parameters: [{ value: 'knots' }],
    showsAds: false,
  });
  expect(save).not.toHaveBeenCalled();

  act(() => sessionStatus.set('signed-out'));
  expect(shown.current).toMatchObject({ system: 'metric', parameters: [], showsAds: true });
  expect(localStorage.getItem('preferences')).not.toContain('wind_speed');
});

test("quick changes all arrive, beside another device's", async () => {
  signIn();
  await settled();
  const release = holdNextSave();

  record = { ...record, unit_preferences: [{ name: 'elsewhere', pinned: true }] };
  ['a', 'b', 'c'].forEach(pin);
  expect(shown.current.parameters).toHaveLength(3);

  release();
  await settled();
  expect(record.unit_preferences.map(({ name }) => name)).toEqual(['elsewhere', 'a', 'b', 'c']);
  expect(shown.current.parameters).toEqual(record.unit_preferences);
});

test('a failed save takes back only its own change, and says so', async () => {
  signIn();
  await settled();
  const release = holdNextSave();

  change({ system: 'metric' });
  change({ zone: 'utc' });
  expect(shown.current).toMatchObject({ system: 'metric', timeZone: 'UTC' });

  release(new Error('Down'));
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'There was an error saving your data. Please try again.',
  );
  await settled();
  expect(shown.current).toMatchObject({ system: 'imperial', zone: 'utc' });
  expect(record).toEqual({ ...BLANK, time_zone_preference: 'utc' });
});

test('a change made while the session is checked reaches the account', async () => {
  act(() => sessionStatus.set('checking'));
  change({ temperature: 'celsius' });
  signIn({ unit_preference: 'imperial', temp_preference: 'fahrenheit' });

  await settled();
  expect(save.mock.calls).toEqual([[{ temp_preference: 'celsius' }]]);
});

test('a reply that comes after sign-out leaves nothing of the account behind', async () => {
  signIn();
  await settled();
  const release = holdNextSave();

  pin('a');
  await waitFor(() => expect(save).toHaveBeenCalled());
  act(() => sessionStatus.set('signed-out'));
  await act(async () => release());

  expect(shown.current.parameters).toEqual([]);
});
