import type { ImportChoices } from '@tern/shared/api';
import type { ImportResult, ImportSettings, ParameterConfiguration } from '@tern/shared/contract';
import { counted, formatFileSize } from '@tern/shared/domain';
import { Flex, Span, Stack, Text } from '@tern/shared/ui';
import { FormError } from '@tern/shared/ui/form';
import { FileSpreadsheet } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { mappingOf, toColumn } from '../mapping/column-choice';
import { ColumnList } from '../mapping/column-list';
import { plainWords } from '../mapping/plain-words';
import { ReportSummary } from '../report/report-summary';
import { PreviewChart } from './preview-chart';
import { ReadingOptions } from './reading-options';
import { ReviewActions } from './review-actions';
import { useCheck } from './use-check';
import { useStore } from './use-store';

/** The keyboard's focus must not end up under the bar of buttons. */
const CLEAR_OF_BAR = { '& :is(select, input, button, summary)': { scrollMarginBottom: '120px' } };

export interface FileReviewProps {
  obsDatasetId: number;
  file: File;
  remembered: ImportSettings;
  parameters: readonly ParameterConfiguration[];
  onStored: (result: ImportResult) => void;
  onCancel: () => void;
}

/** A file's dry run, with every choice of how it is read. */
export function FileReview(props: FileReviewProps): ReactElement {
  const { obsDatasetId, file, remembered, parameters, onStored, onCancel } = props;
  const [choices, setChoices] = useState<ImportChoices>({});
  const check = useCheck(obsDatasetId, file, choices);
  const store = useStore(obsDatasetId, file, onStored);
  const { result, error, needs, asked } = check;

  const columns = check.columns.map((report) =>
    toColumn(
      report,
      mappingOf(choices.mapping, report.name),
      mappingOf(remembered.mapping, report.name),
      parameters,
    ),
  );
  // Other needs show beside their own fields.
  const fault = needs.length > 0 ? needs.find(({ option }) => option === 'mapping') : error;

  return (
    <Stack gap={5}>
      <Flex alignItems="center" gap={2.5} px={3} py={2.5} bg="paper" borderRadius="control">
        <FileSpreadsheet size={20} />
        <Text flex={1} minW={0} textStyle="small" overflowWrap="anywhere">
          <b>{file.name}</b>{' '}
          <Span color="muted">
            {formatFileSize({ size_bytes: file.size })}
            {result && ` · ${counted(result.rows, 'row')}`}
          </Span>
        </Text>
      </Flex>
      {fault && <FormError>{plainWords(fault.message)}</FormError>}

      {(columns.length > 0 || asked.length > 0) && (
        <Stack gap={6} inert={store.progress !== undefined} css={CLEAR_OF_BAR}>
          <ReadingOptions
            choices={choices}
            remembered={remembered}
            needs={needs}
            asked={asked}
            onChange={(change) => setChoices({ ...choices, ...change })}
          />
          {result && (
            <Stack gap={6} aria-busy={!check.isCurrent}>
              <ReportSummary report={result} />
              <PreviewChart preview={result.preview ?? []} parameters={parameters} />
            </Stack>
          )}
          {columns.length > 0 && (
            <ColumnList
              columns={columns}
              parameters={parameters}
              onMap={(change) =>
                setChoices({ ...choices, mapping: { ...choices.mapping, ...change } })
              }
            />
          )}
        </Stack>
      )}
      <ReviewActions
        check={check}
        store={store}
        onImport={() => store.start(choices)}
        onCancel={onCancel}
      />
    </Stack>
  );
}
