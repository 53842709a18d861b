import { Button } from '@tern/shared/ui';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { totalOf } from './summary-rows';
import { useCsvFiles, type CsvSource } from './use-csv-files';

/** The rows as they are shown and, when they are thinned, every reading. */
export function CsvButtons(source: CsvSource): ReactElement {
  const { model, summaries } = source;
  const { thinned, saveShown, saveAll, isSaving } = useCsvFiles(source);

  // The server's file is not narrowed to a profile's depth range.
  const all = model.series.some(({ depthRange }) => depthRange)
    ? 'depths'
    : totalOf(summaries ?? [], 'count').toLocaleString('en-US');

  return (
    <>
      <Button disabled={!summaries} onClick={saveShown}>
        <Download size={16} /> Download CSV
      </Button>
      {thinned && (
        <Button variant="primary" onClick={saveAll}>
          <Download size={16} /> {isSaving ? 'Loading...' : `Download all ${all}`}
        </Button>
      )}
    </>
  );
}
