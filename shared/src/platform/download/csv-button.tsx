import type { ObsDatasetSummary } from '@tern/shared/contract';
import {
  apiUrl,
  bus,
  callApi,
  saveFile,
  useMutation,
  useSite,
  type QueryParams,
} from '@tern/shared/runtime';
import { Button, notify } from '@tern/shared/ui';
import { Download } from 'lucide-react';
import type { MouseEvent, ReactElement } from 'react';

export interface CsvButtonProps {
  summary: ObsDatasetSummary;
  params: QueryParams;
  isPrimary: boolean;
  label: string;
}

/** A link, so that the file streams to disk. A link has no token, so a private file is fetched. */
export function CsvButton({ summary, params, isPrimary, label }: CsvButtonProps): ReactElement {
  const { obs_dataset_id, org_platform_id: platform, is_public } = summary;
  const path = `v1/obs-datasets/${obs_dataset_id}/obs.csv`;
  const name = `${useSite().mode === 'demo' ? 'SIMULATED_' : ''}${platform}.csv`;
  const fetching = useMutation({
    mutationFn: () => callApi<Blob>('GET', path, { params, isFile: true }),
    onSuccess: (file) => saveFile(name, file),
    onError: ({ message }) => notify.error(`The file could not be downloaded. ${message}`),
    networkMode: 'always',
  });

  const start = (event: MouseEvent): void => {
    bus.emit('analytics:event', { name: 'download', properties: { platform } });
    if (is_public) return;

    event.preventDefault();
    if (!fetching.isPending) fetching.mutate();
  };

  return (
    <Button asChild variant={isPrimary ? 'primary' : 'outline'}>
      <a href={apiUrl(path, params)} download onClick={start}>
        <Download size={16} /> {fetching.isPending ? 'Loading...' : label}
      </a>
    </Button>
  );
}
