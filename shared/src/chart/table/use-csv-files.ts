import type { SeriesSummary } from '@tern/shared/contract';
import { callApi, saveFile, useMutation, usePreferences, useSite } from '@tern/shared/runtime';
import { notify } from '@tern/shared/ui';
import { measured, type ChartModel } from '../figure/model';
import { chartFileName } from '../image/shown-chart';
import { exactDates } from '../period/period';
import type { PeriodView } from '../period/use-period';
import { nameSources, wholeFiles } from '../use-data/whole-files';
import { csvName, toCsv } from './csv';
import { isThinned } from './summary-rows';

export interface CsvSource {
  model: ChartModel;
  title: string;
  view: PeriodView;
  /** Until they come, it is not known whether the rows are all the readings. */
  summaries: readonly (SeriesSummary | undefined)[] | undefined;
}

export interface CsvFiles {
  thinned: boolean;
  /** The rows as they are shown. */
  saveShown: () => void;
  /** Every reading, in one file for each platform. */
  saveAll: () => void;
  isSaving: boolean;
}

export function useCsvFiles({ model, title, view, summaries }: CsvSource): CsvFiles {
  const { system } = usePreferences();
  const isDemo = useSite().mode === 'demo';
  const sources = measured(model.series);
  const thinned = summaries !== undefined && isThinned(sources, summaries);

  const saveShown = (): void =>
    saveFile(
      csvName(title, model, thinned),
      new Blob([toCsv(model, system, isDemo)], { type: 'text/csv' }),
    );

  const { mutate, isPending } = useMutation({
    mutationFn: async () => {
      const { period, time, collectionStatus } = view;
      const range = { ...exactDates(period, time), collectionStatus };

      for (const { id, path, params } of wholeFiles(nameSources(sources, summaries ?? []), range)) {
        const file = await callApi<Blob>('GET', path, { params, isFile: true });

        saveFile(chartFileName(title, model, 'csv', `-all-${id}`), file);
      }
    },
    onError: ({ message }) => notify.error(`The file could not be downloaded. ${message}`),
    networkMode: 'always',
  });

  const saveAll = (): void => {
    if (!isPending) mutate();
  };

  return { thinned, saveShown, saveAll, isSaving: isPending };
}
