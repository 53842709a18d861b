import { feedsQuery } from '@tern/shared/api';
import type { ErddapDataset, FeedStatus } from '@tern/shared/contract';
import { counted, links } from '@tern/shared/domain';
import { callApi, privateQuery, useQuery, useSite } from '@tern/shared/runtime';
import { Button, EmptyState, Link, Text } from '@tern/shared/ui';
import { Database, Plus, Rss } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useConfirmedChange, type Question } from '../parts/confirm-change';
import { Loaded } from '../parts/loaded';
import { Row, RowNote, RowTitle, Rows, Status } from '../parts/rows';
import { SectionHead } from '../parts/section-head';
import { ERDDAP_PATH, ErddapDialog } from './erddap-dialog';
import { feedLabel, healthStatus } from './health';
import { HealthNotes } from './health-notes';

const WATCHING = { refetchInterval: 10_000 };

function nameOf({ url, station }: ErddapDataset): string {
  return [url.split('/').at(-1), station].filter(Boolean).join(', ');
}

const stopping = (dataset: ErddapDataset): Question => ({
  title: `Stop following ${nameOf(dataset)}?`,
  consequence: 'No more readings come from it. Its platform and readings stay.',
  confirmLabel: 'Stop following',
  isDestructive: true,
  send: () => callApi('DELETE', `${ERDDAP_PATH}/${dataset.id}`),
  done: `${nameOf(dataset)} is no longer followed.`,
});

const feedRow = (feed: FeedStatus): ReactElement => (
  <Row key={feed.name} status={<Status {...healthStatus(feed)} />}>
    <RowTitle>{feedLabel(feed.name)}</RowTitle>
    <HealthNotes health={feed} />
  </Row>
);

export function FeedsSection(): ReactElement {
  const feeds = useQuery({ ...feedsQuery(), ...WATCHING });
  const datasets = useQuery({ ...privateQuery<ErddapDataset[]>(ERDDAP_PATH), ...WATCHING });
  const isDemo = useSite().mode === 'demo';
  const [confirmation, ask] = useConfirmedChange();
  const [isAdding, setAdding] = useState(false);

  const datasetRow = (dataset: ErddapDataset): ReactElement => (
    <Row
      key={dataset.id}
      status={<Status {...healthStatus(dataset)} />}
      actions={
        <Button
          aria-label={`Stop following ${nameOf(dataset)}`}
          onClick={() => ask(stopping(dataset))}
        >
          Stop following
        </Button>
      }
    >
      <RowTitle>
        <Link to={links.platform(dataset.obs_dataset_id)}>{nameOf(dataset)}</Link>
      </RowTitle>
      <RowNote>
        {dataset.url} ·{' '}
        {counted(dataset.variables.filter(({ role }) => role === 'reading').length, 'variable')}
      </RowNote>
      <HealthNotes health={dataset} />
    </Row>
  );

  return (
    <>
      <SectionHead title="Feed Health" hint="A feed that fails tries again by itself." />
      <Loaded name="The feeds" call={feeds}>
        {(all) =>
          all.length > 0 ? (
            <Rows aria-label="Feeds">{all.map(feedRow)}</Rows>
          ) : (
            <EmptyState layerStyle="card" icon={<Rss />} title="This site polls no feeds">
              <Text color="muted">
                For NOAA’s stations and forecasts, start the server with --live.
              </Text>
            </EmptyState>
          )
        }
      </Loaded>

      <SectionHead title="ERDDAP Sources" hint="Each is asked for new rows every 10 minutes.">
        {!isDemo && (
          <Button variant="primary" onClick={() => setAdding(true)}>
            <Plus size={16} /> Add a source
          </Button>
        )}
      </SectionHead>
      <Loaded name="The sources" call={datasets}>
        {(all) =>
          all.length > 0 ? (
            <Rows aria-label="ERDDAP sources">{all.map(datasetRow)}</Rows>
          ) : (
            <EmptyState layerStyle="card" icon={<Database />} title="No ERDDAP dataset is followed">
              <Text color="muted">
                {isDemo
                  ? 'A demo contacts no other host. To add one, start the server with --live or --empty.'
                  : 'Add a source to bring in a buoy or a glider from any ERDDAP server.'}
              </Text>
            </EmptyState>
          )
        }
      </Loaded>
      {confirmation}
      {isAdding && <ErddapDialog onClose={() => setAdding(false)} />}
    </>
  );
}
