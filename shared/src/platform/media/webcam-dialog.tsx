import type { ObsDatasetSummary } from '@tern/shared/contract';
import { useIsMobile } from '@tern/shared/runtime';
import { Button, EmptyState, Flex, Stack, Text } from '@tern/shared/ui';
import { ExternalLink, VideoOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { SummaryDialog, type PlatformDialogProps } from '../summary-dialog';
import { webcamOf } from './webcam-source';
import { WebcamView } from './webcam-view';

function Webcam({ summary }: { summary: ObsDatasetSummary }): ReactElement {
  const source = webcamOf(summary);
  if (!source) return <EmptyState icon={<VideoOff />} title="This platform has no webcam" />;

  return (
    <Stack gap={3}>
      <WebcamView key={source.href} source={source} label={`Webcam of ${summary.platform_name}`} />
      <Flex alignItems="center" justifyContent="space-between" gap={3} flexWrap="wrap">
        <Text flex="1 1 240px" textStyle="caption" color="muted">
          {summary.platform_name}. A webcam&apos;s picture can be older than the readings.
        </Text>
        <Button asChild mdDown={{ w: 'full' }}>
          <a href={source.href} target="_blank" rel="noreferrer">
            Open in a new tab <ExternalLink size={16} />
          </a>
        </Button>
      </Flex>
    </Stack>
  );
}

export function WebcamDialog(props: PlatformDialogProps): ReactElement {
  return (
    <SummaryDialog title="Webcam" widthPx={useIsMobile() ? 300 : 767} {...props}>
      {(summary) => <Webcam summary={summary} />}
    </SummaryDialog>
  );
}
