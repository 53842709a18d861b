import type {
  IceReport,
  IceReportPage,
  IceSubmission,
  RecentIceReports,
} from '@tern/shared/contract';
import {
  ApiError,
  apiUrl,
  callApi,
  privateQuery,
  publicQuery,
  type ApiQuery,
  type QueryClient,
} from '@tern/shared/runtime';

const PATH = 'v1/ice-reports';
const REFETCH_MS = 300_000;

export function recentIceReportsQuery(): ApiQuery<RecentIceReports> {
  return {
    ...publicQuery<RecentIceReports>(PATH),
    refetchInterval: REFETCH_MS,
    refetchOnWindowFocus: true,
  };
}

export function iceReportPageQuery(from?: number): ApiQuery<IceReportPage> {
  return privateQuery(`${PATH}/all`, { from });
}

export function iceReportsCsvUrl(): string {
  return apiUrl(`${PATH}.csv`);
}

export function submitIceReport(body: IceSubmission): Promise<IceReport> {
  return callApi('POST', 'v1/independent-obs', { body });
}

/** One that is already gone counts as removed. */
export async function removeIceReport(client: QueryClient, id: number): Promise<void> {
  try {
    await callApi('DELETE', `${PATH}/${id}`);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  }
  client.removeQueries({ queryKey: ['public', PATH] });
  await client.invalidateQueries({ queryKey: ['private', `${PATH}/all`] });
}
