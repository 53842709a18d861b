import { Button, notify } from '@tern/shared/ui';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { measured } from '../figure/model';
import { useCsvFiles } from '../table/use-csv-files';
import { useSummaries } from '../use-summaries';
import type { ShownChart } from './shown-chart';

/** Saves every reading that a chart stands for, also when it draws only some. */
export function ReadingsButton({ chart }: { chart: ShownChart }): ReactElement {
  const { summaries, error, retry } = useSummaries(measured(chart.model.series), chart.view);
  const { thinned, saveShown, saveAll, isSaving } = useCsvFiles({ ...chart, summaries });

  const save = (): void => {
    if (summaries) return thinned ? saveAll() : saveShown();

    notify.error(`The readings could not be loaded. ${error?.message}`);
    retry();
  };

  return (
    <Button
      px={3}
      mr="auto"
      disabled={!summaries && !error}
      aria-disabled={isSaving}
      onClick={save}
    >
      <Download size={16} /> CSV
    </Button>
  );
}
