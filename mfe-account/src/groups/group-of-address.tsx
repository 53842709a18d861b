import { groupQuery } from '@tern/shared/api';
import type { GroupDetail } from '@tern/shared/contract';
import { parseId } from '@tern/shared/domain';
import { ApiError, useParams, useQuery } from '@tern/shared/runtime';
import { ErrorState, Loading, NotFoundPage } from '@tern/shared/ui';
import type { ComponentType, ReactElement } from 'react';

export interface GroupProps {
  group: GroupDetail;
}

/** Loads the group that the address names, and shows a page of it. */
export function GroupOfAddress({ View }: { View: ComponentType<GroupProps> }): ReactElement {
  const id = parseId(useParams().id);
  const { data, error, refetch } = useQuery({ ...groupQuery(id ?? 0), enabled: Boolean(id) });

  if (!id || (error instanceof ApiError && error.status === 404)) return <NotFoundPage />;
  if (data) return <View key={id} group={data} />;
  if (!error) return <Loading minH="60vh" />;

  const retry = (): void => void refetch();
  return (
    <ErrorState title="The group could not be loaded" error={error} onRetry={retry} minH="60vh" />
  );
}
