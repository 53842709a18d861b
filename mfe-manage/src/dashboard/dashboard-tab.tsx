import { platformHealthQuery, postPlatformMessage, removePlatformMessage } from '@tern/shared/api';
import { HEALTH_DAYS, isSampledSite } from '@tern/shared/domain';
import { useAddressState } from '@tern/shared/page';
import { useReadings } from '@tern/shared/platform';
import { useClock, useQuery } from '@tern/shared/runtime';
import { Flex, Grid, Segmented, Span, Stack, Text, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { MessageCard } from '../console/message-card';
import type { TabProps } from '../console/tab-props';
import { useLastReport } from '../console/use-last-report';
import { DeploymentCard } from '../deployments/deployment-card';
import { ConnectionCard } from './connection-card';
import { LatestCard } from './latest-card';
import { sensorRows, verdictOf } from './sensors';

const RANGES = HEALTH_DAYS.map((days) => ({
  value: String(days),
  label: days === 1 ? 'Last 24 hours' : `${days} days`,
}));

export function DashboardTab({ platform, access }: TabProps): ReactElement {
  const { obs_dataset_id: id, obs_dataset_message: posted } = platform;
  const [query, changeQuery] = useAddressState();
  const days = HEALTH_DAYS.find((count) => String(count) === query.get('days')) ?? 1;
  const clock = useClock();
  const health = useQuery(platformHealthQuery(id, days));
  const readings = useReadings(platform);
  const lastReport = useLastReport(platform);
  const isSampled = isSampledSite(platform.platform_type);
  const rows = readings.all && sensorRows(platform, readings.all, health.data, clock);
  const verdict = rows && verdictOf(platform, rows, clock);

  return (
    <>
      <Flex alignItems="center" justifyContent="space-between" gap={3} flexWrap="wrap">
        <Flex alignItems="baseline" columnGap={4} flexWrap="wrap">
          <chakra.h2 textStyle="title">System Health</chakra.h2>
          <Text color="muted">
            {verdict?.connection}{' '}
            <Span color="ink" fontWeight={700}>
              {verdict?.sensors}
            </Span>
          </Text>
        </Flex>
        <Segmented
          label="Range"
          options={RANGES}
          value={String(days)}
          onChange={(value) => changeQuery({ days: value === '1' ? null : value })}
          w={{ base: 'full', md: 'auto' }}
          // On a phone, the range governs only the connection.
          hideBelow={isSampled ? 'md' : undefined}
        />
      </Flex>

      <Grid gridTemplateColumns={{ base: '100%', xl: 'minmax(0, 1fr) 340px' }} gap={4}>
        <Stack gap={4}>
          {!isSampled && <ConnectionCard call={health} lastReport={lastReport} />}
          <LatestCard obsDatasetId={id} rows={rows} readings={readings} days={days} />
        </Stack>
        <Stack gap={4}>
          <DeploymentCard platform={platform} access={access} />
          <MessageCard
            title="Platform Message"
            hint="Shown on the map and the platform page"
            message={posted?.message}
            canEdit={access.canContribute}
            onSave={(message) => postPlatformMessage(id, message)}
            onDelete={async () =>
              posted && removePlatformMessage(id, posted.obs_dataset_messages_id)
            }
          />
        </Stack>
      </Grid>
    </>
  );
}
