import { connectivity, isSampledSite, links } from '@tern/shared/domain';
import { SortMenu, useAddressState } from '@tern/shared/page';
import { CategoryChips, pickSeries, useLastDay } from '@tern/shared/platform';
import { useClock } from '@tern/shared/runtime';
import {
  Button,
  EmptyState,
  ErrorState,
  Flex,
  Grid,
  Link,
  Loading,
  Text,
  chakra,
} from '@tern/shared/ui';
import { Switch } from '@tern/shared/ui/form';
import { Activity, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import type { TabProps } from '../console/tab-props';
import { ParameterCard } from './parameter-card';
import { useSensors, type Sensor } from './use-sensors';

const SORTS = ['name_asc', 'name_desc'] as const;
const SORT_LABELS = { name_asc: 'A-Z', name_desc: 'Z-A' };

function ParameterGrid({ sensors, ...props }: TabProps & { sensors: Sensor[] }): ReactElement {
  const { obs_dataset_id: id, collectionStatus } = props.platform;
  const [query, change] = useAddressState();
  const { nowSeconds } = useClock();
  const lastDay = useLastDay([id], undefined, collectionStatus);

  const category = query.get('category');
  const sort = query.get('sort') === 'name_desc' ? 'name_desc' : 'name_asc';
  // Weeks may pass between a sampled site's visits.
  const canBeOffline = !isSampledSite(props.platform.platform_type);
  const hidesOffline = canBeOffline && query.get('offline') !== 'shown';

  const ofCategory = sensors.filter(({ configuration }) => configuration.group_name === category);
  const chosen = ofCategory.length > 0 ? ofCategory : sensors;
  const shown = chosen.filter(
    ({ reading }) =>
      !hidesOffline || connectivity(reading?.timestamp ?? null, nowSeconds) !== 'Offline',
  );
  const publicCount = sensors.filter(({ parameter }) => !parameter.hide_in_ui).length;
  const leftOut = chosen.length - shown.length;

  return (
    <>
      <Flex alignItems="center" columnGap={4} flexWrap="wrap">
        <chakra.h2 textStyle="title">Parameters</chakra.h2>
        <Text role="status" flex="1 1 auto" textStyle="small" color="muted">
          {publicCount} of {sensors.length} public
          {leftOut > 0 && `, ${leftOut} offline and not shown`}.
          {!props.access.canAdminister && ' Only admins can hide one.'}
        </Text>
        <Flex
          alignItems="center"
          justifyContent="space-between"
          gap={4}
          flex={{ base: '1 0 100%', md: 'none' }}
        >
          {canBeOffline && (
            <Switch
              label="Hide offline"
              isOn={hidesOffline}
              onChange={(isOn) => change({ offline: isOn ? null : 'shown' })}
            />
          )}
          <SortMenu
            sorts={SORTS}
            labels={SORT_LABELS}
            value={sort}
            onChange={(next) => change({ sort: next })}
          />
        </Flex>
      </Flex>
      <CategoryChips
        offersHidden
        readings={sensors}
        value={category}
        onChange={(name) => change({ category: name })}
      />

      {shown.length === 0 ? (
        <EmptyState layerStyle="card" icon={<WifiOff />} title="No recent observations">
          <Text color="muted">None of these parameters has reported in the last 48 hours.</Text>
          <Button onClick={() => change({ offline: 'shown' })}>Show offline parameters</Button>
        </EmptyState>
      ) : (
        <Grid
          as="ul"
          aria-label="Parameters"
          gap={3}
          gridTemplateColumns="repeat(auto-fill, minmax(250px, 1fr))"
        >
          {(sort === 'name_desc' ? shown.toReversed() : shown).map((sensor) => (
            <ParameterCard
              key={sensor.parameter.parameter_id}
              {...props}
              sensor={sensor}
              lastDay={pickSeries(lastDay, sensor.parameter.parameter_id)}
            />
          ))}
        </Grid>
      )}
    </>
  );
}

export function ParametersTab(props: TabProps): ReactElement {
  const { platform, access } = props;
  const { sensors, error, retry } = useSensors(platform);

  if (error)
    return <ErrorState title="The parameters could not be loaded" error={error} onRetry={retry} />;
  if (!sensors) return <Loading minH="40vh" />;
  if (sensors.length > 0) return <ParameterGrid {...props} sensors={sensors} />;

  return (
    <EmptyState layerStyle="card" icon={<Activity />} title="No data available">
      <Text color="muted">A parameter appears here with its first reading.</Text>
      {access.canContribute && (
        <Link to={links.manage(platform.obs_dataset_id, 'data')}>Add data</Link>
      )}
    </EmptyState>
  );
}
