import type { ObsDatasetSummary } from '@tern/shared/contract';
import { useSite } from '@tern/shared/runtime';
import { Button, Grid, Notice, Stack, Text } from '@tern/shared/ui';
import { Database, ExternalLink, Mail } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { ReportForm } from '../report/report-form';
import { SummaryDialog, type PlatformDialogProps } from '../summary-dialog';
import { contactAddress, erddapAddress } from './addresses';
import { CsvCard } from './csv-card';
import { WayCard } from './way-card';

function Ways({ summary, onAsk }: { summary: ObsDatasetSummary; onAsk: () => void }): ReactElement {
  const { mode, links } = useSite();
  const label = `${summary.platform_name} (${summary.org_platform_id})`;

  return (
    <Stack gap={4}>
      <Text color="muted">
        {label}, from {summary.organization_name}
      </Text>
      {mode === 'demo' && <Notice>These readings are simulated, and the files say so.</Notice>}
      {!summary.is_public && (
        <Notice>
          Only its group&apos;s members can download this, until a site admin has verified the
          group.
        </Notice>
      )}

      <Grid gap={3} gridAutoFlow={{ md: 'column' }} gridAutoColumns="minmax(0, 1fr)">
        <CsvCard summary={summary} />
        {summary.is_public && (
          <WayCard
            icon={Database}
            title="ERDDAP"
            text="Choose parameters, dates and a format, or read it straight into Python or R."
          >
            <Button asChild>
              <a href={erddapAddress(summary.obs_dataset_id)} target="_blank" rel="noreferrer">
                Open in ERDDAP <ExternalLink size={16} />
              </a>
            </Button>
          </WayCard>
        )}
        <WayCard
          icon={Mail}
          title="Need more?"
          text="Ask about older records, calibration, or how to cite the data."
        >
          {links.contact ? (
            <Button asChild>
              <a href={contactAddress(links.contact, label)}>Contact Us</a>
            </Button>
          ) : (
            <Button onClick={onAsk}>Contact Us</Button>
          )}
        </WayCard>
      </Grid>
    </Stack>
  );
}

/** On a site with no contact address, a question is mailed as a report is. */
export function DownloadDialog(props: PlatformDialogProps): ReactElement {
  const [isAsking, setAsking] = useState(false);

  return (
    <SummaryDialog
      title={isAsking ? 'Contact Us' : 'Download Data'}
      widthPx={isAsking ? undefined : 875}
      {...props}
    >
      {(summary) =>
        isAsking ? (
          <ReportForm summary={summary} firstTopic="question" onClose={props.onClose} />
        ) : (
          <Ways summary={summary} onAsk={() => setAsking(true)} />
        )
      }
    </SummaryDialog>
  );
}
