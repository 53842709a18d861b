import { importSettingsQuery, importsQuery, parameterConfigurationsQuery } from '@tern/shared/api';
import type { ImportResult } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import { useQuery } from '@tern/shared/runtime';
import { Box, ErrorState, Flex, Link, Loading, Text } from '@tern/shared/ui';
import { FileDrop } from '@tern/shared/ui/upload';
import { CircleCheck } from 'lucide-react';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Card } from '../../console/card';
import { StoredReport } from '../report/stored-report';
import { FileReview } from './file-review';

export function UploadCard({ obsDatasetId }: { obsDatasetId: number }): ReactElement {
  const settings = useQuery(importSettingsQuery(obsDatasetId));
  const parameters = useQuery(parameterConfigurationsQuery());
  const heading = useRef<HTMLHeadingElement>(null);
  const [{ file, result }, setStage] = useState<{ file?: File; result?: ImportResult }>({});
  const imports = useQuery(importsQuery(obsDatasetId));
  const isUndone = imports.data?.some(
    (one) => one.import_id === result?.import_id && one.state === 'undone',
  );

  const moveTo = (stage: { file?: File; result?: ImportResult }): void => {
    setStage(stage);
    heading.current?.focus();
  };

  const content = (): ReactNode => {
    if (file && !result) {
      const { error, refetch } = settings.data ? parameters : settings;

      if (!settings.data || !parameters.data) {
        if (!error) return <Loading />;
        return (
          <ErrorState
            title="The file could not be checked"
            error={error}
            onRetry={() => void refetch()}
          />
        );
      }
      return (
        <FileReview
          obsDatasetId={obsDatasetId}
          file={file}
          remembered={settings.data}
          parameters={parameters.data}
          onStored={(stored) => moveTo({ file, result: stored })}
          onCancel={() => moveTo({})}
        />
      );
    }

    return (
      <>
        {result && !isUndone && (
          <>
            <Flex role="status" gap={2} overflowWrap="anywhere">
              <Box asChild flexShrink={0} color="pass">
                <CircleCheck size={22} />
              </Box>
              <Text minW={0}>
                <b>{file?.name} is imported.</b>{' '}
                <Link to={links.platform(obsDatasetId)}>See the readings</Link>
              </Text>
            </Flex>
            <StoredReport report={result} />
          </>
        )}
        <FileDrop
          label="Choose a file, or drop it here"
          hint="CSV, TSV, Excel, Campbell TOA5, NDBC or ERDDAP, gzipped or not"
          onFiles={([chosen]) => moveTo({ file: chosen })}
        />
      </>
    );
  };

  return (
    <Card
      title="Upload a File"
      hint="You see how it is read before anything is stored."
      headingRef={heading}
    >
      {content()}
    </Card>
  );
}
