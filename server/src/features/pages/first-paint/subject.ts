import { isReservedPlatformId, isWellEncoded, parseId, pathSegments } from '@tern/shared/domain';
import type { PlatformFilter } from '../../platforms';

/** What an address shows. */
export interface Subject {
  page: 'map' | 'landing' | 'platform' | 'chart' | 'other';
  platform?: PlatformFilter;
  parameterId?: number;
}

function consoleSubject([id, ...rest]: string[]): Subject {
  // A sampling location's address names its platform, and then its dataset.
  if (id === 'platforms') {
    const [, datasetId = '', ...more] = rest;

    return ['', 'historical'].includes(more.join('/')) && parseId(datasetId) !== null
      ? consoleSubject([datasetId])
      : { page: 'other' };
  }

  const obsDatasetId = parseId(id);
  if (obsDatasetId === null) return { page: 'other' };

  const platform = { obsDatasetIds: [obsDatasetId] };
  const parameterId = rest.length === 2 && rest[0] === 'parameter' ? parseId(rest[1]) : null;

  if (parameterId !== null) return { page: 'chart', platform, parameterId };
  return { page: rest.length === 0 ? 'platform' : 'other', platform };
}

export function subjectOf(pathname: string, query: URLSearchParams): Subject {
  const [first = 'map', ...rest] = isWellEncoded(pathname) ? pathSegments(pathname) : [''];
  const opened = query.get('platform') || query.get('favorite_platform');
  // A short link redirects to its platform's page.
  const [ownId, ...more] = first === 'platforms' ? rest : [first, ...rest];

  if (first === 'data-console') return consoleSubject(rest);
  if (!ownId || more.length > 0) return { page: 'other' };
  if (first === 'landing') return { page: 'landing' };
  if (first === 'map')
    return { page: 'map', platform: opened ? { orgPlatformId: opened } : undefined };

  return isReservedPlatformId(ownId)
    ? { page: 'other' }
    : { page: 'platform', platform: { orgPlatformId: decodeURIComponent(ownId) } };
}
