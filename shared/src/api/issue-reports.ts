import type { IssueReceipt, IssueReport } from '@tern/shared/contract';
import { callApi } from '@tern/shared/runtime';

export function sendIssueReport(obsDatasetId: number, report: IssueReport): Promise<IssueReceipt> {
  return callApi('POST', `v1/obs-datasets/${obsDatasetId}/issue-reports`, { body: report });
}
