import type { SeriesSummary } from '@tern/shared/contract';
import { callApi, saveFile, useMutation, usePreferences, useSite } from '@tern/shared/runtime';
import { Button, notify } from '@tern/shared/ui';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { measured, type ChartModel } from '../figure/model';
import { chartFileName } from '../image/shown-chart';
import { exactDates } from '../period/period';
import type { PeriodState } from '../period/use-period';
import { nameSources, wholeFiles } from '../use-data/whole-files';
import { csvName, toCsv } from './csv';
import { isThinned, totalOf } from './summary-rows';

export interface CsvButtonsProps {
  model: ChartModel;
  title: string;
  state: PeriodState;
  /** Until they come, it is not known whether the rows are all the readings. */
  summaries: readonly (SeriesSummary | undefined)[] | undefined;
}

/** The rows as they are shown and, when they are thinned, every reading: one file for each platform. */
export function CsvButtons({ model, title, state, summaries }: CsvButtonsProps): ReactElement {
  const { system } = usePreferences();
  const isDemo = useSite().mode === 'demo';
  const sources = measured(model.series);
  const thinned = summaries !== undefined && isThinned(sources, summaries);

  const saveShown = (): void =>
    saveFile(
      csvName(title, model, thinned),
      new Blob([toCsv(model, system, isDemo)], { type: 'text/csv' }),
    );

  const saveAll = useMutation({
    mutationFn: async () => {
      const { period, time, collectionStatus } = state;
      const range = { ...exactDates(period, time), collectionStatus };

      for (const { id, path, params } of wholeFiles(nameSources(sources, summaries ?? []), range)) {
        const file = await callApi<Blob>('GET', path, { params, isFile: true });

        saveFile(chartFileName(title, model, 'csv', `-all-${id}`), file);
      }
    },
    onError: ({ message }) => notify.error(`The file could not be downloaded. ${message}`),
    networkMode: 'always',
  });

  // The server's file is not narrowed to a profile's depth range.
  const all = sources.some(({ depthRange }) => depthRange)
    ? 'depths'
    : totalOf(summaries ?? [], 'count').toLocaleString('en-US');

  return (
    <>
      <Button disabled={!summaries} onClick={saveShown}>
        <Download size={16} /> Download CSV
      </Button>
      {thinned && (
        <Button variant="primary" onClick={() => !saveAll.isPending && saveAll.mutate()}>
          <Download size={16} /> {saveAll.isPending ? 'Loading...' : `Download all ${all}`}
        </Button>
      )}
    </>
  );
}
