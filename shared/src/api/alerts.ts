import type {
  Acknowledgement,
  AlertEvents,
  AlertEventsFilter,
  NewAlert,
  ObsAlert,
} from '@tern/shared/contract';
import {
  ApiError,
  callApi,
  privateQuery,
  type ApiQuery,
  type QueryClient,
} from '@tern/shared/runtime';

const PATH = 'v1/obs-alerts';
const EVENTS_PATH = 'v1/obs-alert-events';

export function alertsQuery(): ApiQuery<ObsAlert[]> {
  return privateQuery(PATH);
}

/** The history, or with `alertStatus: 'active'` what the bell counts. */
export function alertEventsQuery(filter: Partial<AlertEventsFilter> = {}): ApiQuery<AlertEvents> {
  return privateQuery(EVENTS_PATH, filter);
}

function refresh(client: QueryClient): Promise<void> {
  return client.invalidateQueries({
    predicate: ({ queryKey: [, path] }) => path === PATH || path === EVENTS_PATH,
  });
}

export async function createAlert(client: QueryClient, alert: NewAlert): Promise<ObsAlert> {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const body: NewAlert = { time_zone: timeZone, language: navigator.language, ...alert };
  const created = await callApi<ObsAlert>('POST', PATH, { body });

  await refresh(client);
  return created;
}

export async function renameAlert(
  client: QueryClient,
  id: number,
  name: string,
): Promise<ObsAlert> {
  const renamed = await callApi<ObsAlert>('PUT', `${PATH}/${id}`, { body: { name } });

  await refresh(client);
  return renamed;
}

/** One that is already gone counts as removed. */
export async function removeAlert(client: QueryClient, id: number): Promise<void> {
  try {
    await callApi('DELETE', `${PATH}/${id}`);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  }
  await refresh(client);
}

export async function acknowledgeAlertEvents(
  client: QueryClient,
  body: Acknowledgement,
): Promise<void> {
  await callApi('PATCH', 'v1/obs-alert-event-acknowledgements', { body });
  await refresh(client);
}
