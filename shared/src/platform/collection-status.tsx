import { COLLECTION_STATUSES, type CollectionStatus } from '@tern/shared/domain';
import { useSearchParams } from '@tern/shared/runtime';
import { Link, Notice } from '@tern/shared/ui';
import type { ReactElement } from 'react';

const KEY = 'collectionStatus';

const MEANINGS: Record<CollectionStatus, string> = {
  active: 'These readings were taken while the platform was deployed.',
  inactive: 'These readings were taken while the platform was not deployed. Do not rely on them.',
  testing: 'These are test readings, which only the owning group can see. Do not rely on them.',
};

/** The readings that the address asks for, in place of the usual ones. */
export function useCollectionStatus(): CollectionStatus | undefined {
  const [query] = useSearchParams();

  return COLLECTION_STATUSES.find((status) => status === query.get(KEY));
}

export function CollectionStatusBanner(): ReactElement | null {
  const [query] = useSearchParams();
  const status = useCollectionStatus();
  const asked = query.get(KEY);
  if (!asked) return null;

  if (!status) {
    return (
      <Notice>
        The collection status “{asked}” is not one of {COLLECTION_STATUSES.join(', ')}. The usual
        readings are shown.
      </Notice>
    );
  }

  const usual = new URLSearchParams([...query].filter(([key]) => key !== KEY));
  return (
    <Notice>
      <b>Viewing observation data with collection_status={status}</b>. {MEANINGS[status]}{' '}
      <Link to={`?${usual}`}>Show the usual readings</Link>
    </Notice>
  );
}
