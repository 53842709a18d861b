import type { Dataset, DatasetPage, SearchPage } from '@tern/shared/contract';
import type { DatasetSort, SearchKind, SearchSort } from '@tern/shared/domain';
import { publicQuery, type ApiQuery } from '@tern/shared/runtime';

interface Slice {
  start?: number;
  size: number;
}

export function catalogQuery(
  search: Slice & { text?: string; filters?: string; sort?: DatasetSort },
): ApiQuery<DatasetPage> {
  return publicQuery('v1/datasets', { ...search });
}

export function datasetQuery(id: string): ApiQuery<Dataset> {
  return publicQuery(`v1/datasets/${encodeURIComponent(id)}`);
}

export function siteSearchQuery(
  search: Slice & { query: string; kind?: SearchKind; sort?: SearchSort },
): ApiQuery<SearchPage> {
  return publicQuery('v1/search', { ...search });
}
