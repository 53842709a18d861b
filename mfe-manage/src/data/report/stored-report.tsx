import type { ImportReport } from '@tern/shared/contract';
import { counted } from '@tern/shared/domain';
import { Box, Stack, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { plainWords } from '../mapping/plain-words';
import { Disclosure } from './disclosure';
import { ReportSummary } from './report-summary';

/** The report of a finished import, with the columns that it did not take. */
export function StoredReport({ report }: { report: ImportReport }): ReactElement {
  const leftOut = report.columns.filter(({ role }) => role === 'ignore');

  return (
    <Stack gap={3}>
      <ReportSummary report={report} />
      {leftOut.length > 0 && (
        <Disclosure title={`${counted(leftOut.length, 'column')} not imported`}>
          <Box as="ul">
            {leftOut.map(({ name, reason = '' }) => (
              <Text as="li" key={name} py={1}>
                <b>{name}</b>: {plainWords(reason)}
              </Text>
            ))}
          </Box>
        </Disclosure>
      )}
    </Stack>
  );
}
