import type { ImportReport } from '@tern/shared/contract';
import { counted } from '@tern/shared/domain';
import { Box, Flex, Grid, Notice, Stack, Text, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Disclosure } from './disclosure';
import { RejectedLines } from './rejected-lines';

const COUNTS = [
  ['accepted', 'new readings'],
  ['duplicates', 'already stored'],
  ['replaced', 'replacing others'],
  ['missing', 'empty cells'],
  ['rejected_count', 'rejected'],
] as const;

function siteLine(site: ImportReport['sites'][number]): string {
  const target = site.is_new ? 'a new sampling location' : site.org_platform_id;

  return [`${counted(site.rows, 'row')}${target ? `, to ${target}` : ''}.`, site.note].join(' ');
}

/** What an import did, or what it would do. */
export function ReportSummary({ report }: { report: ImportReport }): ReactElement {
  return (
    <Stack gap={3}>
      <Grid
        as="dl"
        gridTemplateColumns={{ base: 'repeat(3, auto)', md: 'repeat(5, max-content)' }}
        columnGap={{ base: 3, md: 8 }}
        rowGap={2}
      >
        {COUNTS.map(([key, label]) => (
          <Flex key={key} flexDirection="column-reverse">
            <chakra.dt textStyle="caption" color="muted">
              {label}
            </chakra.dt>
            <chakra.dd
              textStyle="reading"
              color={key === 'rejected_count' && report[key] > 0 ? 'fail' : undefined}
            >
              {report[key].toLocaleString('en-US')}
            </chakra.dd>
          </Flex>
        ))}
      </Grid>

      {report.notes.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
      {report.rejected_count > 0 && <RejectedLines report={report} />}
      {report.sites.length > 0 && (
        <Disclosure title={counted(report.sites.length, 'site')}>
          <Box as="ul">
            {report.sites.map((site) => (
              <Text as="li" key={site.name} py={1}>
                <b>{site.name}</b>: {siteLine(site)}
              </Text>
            ))}
          </Box>
        </Disclosure>
      )}
    </Stack>
  );
}
