import { obsDatasetSummaryQuery, parameterGroupsQuery } from '@tern/shared/api';
import { links } from '@tern/shared/domain';
import {
  CategoryChips,
  NearbyBusinesses,
  NoRecentData,
  PlatformPicture,
  PlatformWarnings,
  ReadingList,
  StatusBadge,
  WebcamLink,
  inCategory,
  type ReadingsResult,
} from '@tern/shared/platform';
import { useQuery } from '@tern/shared/runtime';
import { withoutRepeatedDirections, type Pin } from '@tern/shared/scene';
import { ErrorState, Flex, Link, Loading, Span, Stack, Text } from '@tern/shared/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { MappedSample } from '../omics/mapped-sample';
import { PanelBody } from '../screen/panel';
import { WHEN_SHORT } from '../screen/use-is-compact';
import { ActionBar } from './action-bar';
import { OwnerNote } from './owner-note';
import { WaterLine } from './water-line';

const ONE_ROW = {
  flexWrap: 'nowrap',
  overflowX: 'auto',
  py: 1,
  my: -1,
  scrollbarWidth: 'none',
} as const;

export interface FullBodyProps {
  pin: Pin;
  readings: ReadingsResult;
  /** Previous and Next, where the title has no room for them. */
  steps: ReactNode;
}

function Readings({
  pin,
  readings,
  category,
}: Omit<FullBodyProps, 'steps'> & { category: string | null }): ReactElement {
  const { all, current, isPartial, error, retry } = readings;

  if (error)
    return <ErrorState title="The readings could not be loaded" error={error} onRetry={retry} />;
  if (!all || !current) return <Loading />;
  if (current.length === 0) return <NoRecentData platform={pin.platform} readings={all} />;

  const shown = category ? inCategory(current, category) : withoutRepeatedDirections(current);
  return (
    <>
      <WaterLine readings={shown} />
      <ReadingList
        platform={pin.platform}
        readings={shown}
        allReadings={all}
        topHeading={isPartial ? 'NEAR THE SURFACE' : undefined}
      />
      {isPartial && (
        <Text textStyle="small" color="muted">
          These are the map’s readings. Any others need a connection.
        </Text>
      )}
    </>
  );
}

export function FullBody({ pin, readings, steps }: FullBodyProps): ReactElement {
  const { obs_dataset_id, platform_id } = pin.platform;
  const [category, setCategory] = useState<string | null>(null);
  const summaryCall = useQuery(obsDatasetSummaryQuery(obs_dataset_id));
  const summary = summaryCall.data?.[0];
  const groupsCall = useQuery(parameterGroupsQuery());
  const isSettled = readings.all && !summaryCall.isPending && !groupsCall.isPending;

  return (
    <>
      <Stack gap={3} pb={3} borderBottom="divider">
        <Flex alignItems="center" px={4}>
          <Flex flex={1} minW={0} columnGap={4} rowGap={1.5} flexWrap="wrap" textStyle="label">
            <StatusBadge status={pin.status} />
            {summary && (
              <>
                <Link to={links.group(summary.organization_id)} overflowWrap="anywhere">
                  {summary.organization_name}
                </Link>
                <WebcamLink key={obs_dataset_id} summary={summary} />
              </>
            )}
            {pin.favorite?.nickname && (
              <Span w="full" textStyle="caption" color="muted" overflowWrap="anywhere">
                Saved as “{pin.favorite.nickname}”
              </Span>
            )}
          </Flex>
          {steps && (
            <Flex alignSelf="start" mr={-2} mt={-1.5} mb={-2}>
              {steps}
            </Flex>
          )}
        </Flex>
        <CategoryChips
          readings={readings.current ?? []}
          value={category}
          onChange={setCategory}
          px={4}
          mdDown={ONE_ROW}
          css={{ [WHEN_SHORT]: ONE_ROW }}
        />
      </Stack>

      <PanelBody
        key={obs_dataset_id}
        data-drawn={isSettled ? 'readings' : undefined}
        gap={3}
        css={{ [WHEN_SHORT]: { flex: '1 0 auto', overflowY: 'visible' } }}
      >
        <PlatformWarnings platformId={platform_id} />
        <OwnerNote call={summaryCall} />
        {pin.sample && (
          <>
            <MappedSample obsDatasetId={obs_dataset_id} layerStyle="tile" px={3} py={2.5} />
            <Text mt={1} textStyle="label">
              Latest results, whatever the layer’s dates
            </Text>
          </>
        )}
        <Readings pin={pin} readings={readings} category={category} />

        {summary && readings.all && <PlatformPicture summary={summary} mt={1} />}
        {summary?.summary && readings.all && (
          <Text textStyle="caption" color="muted" overflowWrap="anywhere">
            {summary.summary}
          </Text>
        )}
        {readings.all && <NearbyBusinesses place={pin.platform} layerStyle="tile" p={3} />}
      </PanelBody>

      <ActionBar key={`actions ${obs_dataset_id}`} platform={pin.platform} />
    </>
  );
}
