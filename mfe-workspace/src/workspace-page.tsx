import {
  ChartDownloadButton,
  MAX_WORKSPACE_SERIES,
  PeriodPicker,
  TimeSeriesChart,
  formatPeriod,
  useChartSeries,
  usePeriod,
  type SeriesId,
  type ShownChart,
} from '@tern/shared/chart';
import { Page, PageTitle } from '@tern/shared/page';
import { CollectionStatusBanner } from '@tern/shared/platform';
import {
  lazyComponent,
  useIsMobile,
  useMediaQuery,
  usePageTitle,
  useSearchParams,
} from '@tern/shared/runtime';
import {
  Box,
  Button,
  EmptyState,
  ErrorState,
  Flex,
  Grid,
  LoadBoundary,
  Loading,
  Notice,
  Span,
  Stack,
  Text,
} from '@tern/shared/ui';
import { ChartLine, PanelRightClose, PanelRightOpen } from 'lucide-react';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { GraphData } from './graph/graph-data';
import { readSeriesIds, withSeriesIds } from './graph/series-ids';
import { useGraph } from './graph/use-graph';

const AddDataDialog = lazyComponent(
  async () => (await import('./add-data/add-data-dialog')).AddDataDialog,
);

const FITS_DRAWER_BESIDE = '(min-width: 1024px)';

function Heading({ children }: { children: ReactNode }): ReactElement {
  return (
    <Box>
      <Flex alignItems="center" gap={{ base: 2, md: 3 }} flexWrap="wrap">
        <PageTitle>Workspace</PageTitle>
        <Span textStyle="eyebrow" px={2} py={0.5} bg="tint" color="primary" borderRadius="full">
          Beta
        </Span>
        <Box ml="auto">{children}</Box>
      </Flex>
      <Text color="muted" mt={0.5}>
        Graph readings from any platforms together. The page’s address keeps your graph.
      </Text>
    </Box>
  );
}

export function WorkspacePage(): ReactElement {
  const [query, setQuery] = useSearchParams();
  const [isAdding, setAdding] = useState(false);
  const [isDrawerHidden, setDrawerHidden] = useState(false);
  const [chart, setChart] = useState<ShownChart>();
  const state = usePeriod();
  const isWide = useMediaQuery(FITS_DRAWER_BESIDE);
  const showsDrawer = !isWide || !isDrawerHidden;
  const isMobile = useIsMobile();

  const datasetList = query.get('datasetIds');
  const parameterList = query.get('parameterIds');
  const { ids, problems } = useMemo(
    () => readSeriesIds(datasetList, parameterList, MAX_WORKSPACE_SERIES),
    [datasetList, parameterList],
  );
  const { graph, error, retry } = useGraph(ids);
  const setIds = (next: readonly SeriesId[]): void => setQuery(withSeriesIds(query, next));

  // The series are fetched while their names are still being looked up.
  useChartSeries(ids, state);
  usePageTitle('Workspace');

  const unknown = (graph?.unknown ?? []).map(
    (id) => `Parameter ${id.parameterId} of dataset ${id.obsDatasetId} was not found.`,
  );
  const notices = [...problems, ...unknown];

  return (
    <Page gap={3.5} pt={5}>
      <Heading>
        {graph && graph.sources.length > 0 && <ChartDownloadButton chart={chart} />}
      </Heading>
      <CollectionStatusBanner />
      {notices.length > 0 && <Notice>{notices.join(' ')}</Notice>}
      {error && <ErrorState title="The graph could not be loaded" error={error} onRetry={retry} />}
      {!error && !graph && <Loading minH="50vh" />}
      {!error && graph && (
        <Grid
          gap={4}
          alignItems="start"
          gridTemplateColumns={isWide && showsDrawer ? 'minmax(0, 1fr) 290px' : 'minmax(0, 1fr)'}
        >
          <Stack
            as="section"
            aria-label="Graph"
            layerStyle="card"
            gap={3}
            px={{ base: 3, md: 5 }}
            py={4}
          >
            <PeriodPicker state={state} sources={graph.sources} inDigits>
              {isWide && (
                <Button
                  px={3}
                  aria-expanded={showsDrawer}
                  onClick={() => setDrawerHidden(showsDrawer)}
                >
                  {showsDrawer ? <PanelRightClose size={16} /> : <PanelRightOpen size={16} />} Graph
                  Data
                </Button>
              )}
            </PeriodPicker>
            {graph.sources.length > 0 ? (
              <TimeSeriesChart
                title="Workspace graph"
                sources={graph.sources}
                state={state}
                last={graph.last}
                onShown={setChart}
                heightPx={isMobile ? 320 : 540}
              />
            ) : (
              <EmptyState
                icon={<ChartLine />}
                title="It's empty in here. Add platform data to begin."
                minH={{ md: '568px' }}
              />
            )}
          </Stack>

          {showsDrawer && (
            <GraphData
              sources={graph.sources}
              dates={formatPeriod(state.period, state.time)}
              onChange={setIds}
              onAdd={() => setAdding(true)}
            />
          )}
        </Grid>
      )}
      {isAdding && graph && (
        <LoadBoundary name="The dialog" fallback={null}>
          <AddDataDialog
            onGraph={graph.sources}
            onClose={() => setAdding(false)}
            onAdd={(id) => {
              setIds([...ids.filter((other) => !graph.unknown.includes(other)), id]);
              setAdding(false);
            }}
          />
        </LoadBoundary>
      )}{' '}
    </Page>
  );
}
