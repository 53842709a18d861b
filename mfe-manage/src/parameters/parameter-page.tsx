import { usePeriod } from '@tern/shared/chart';
import { links } from '@tern/shared/domain';
import { useAddressState } from '@tern/shared/page';
import { RouterLink } from '@tern/shared/runtime';
import {
  Box,
  Button,
  EmptyState,
  ErrorState,
  Flex,
  Grid,
  Link,
  Loading,
  Stack,
  chakra,
} from '@tern/shared/ui';
import { ArrowLeft, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import type { TabProps } from '../console/tab-props';
import { BadRangesCard } from './bad-ranges/bad-ranges-card';
import { ChartCard } from './chart-card';
import { ParameterMessageCard } from './parameter-message-card';
import { PublicSwitch } from './public-switch';
import { QartodCard } from './qartod-card';
import type { SensorProps } from './sensor-props';
import { useSensors } from './use-sensors';

function SensorView(props: TabProps & Pick<SensorProps, 'sensor'>): ReactElement {
  const { platform, access, sensor } = props;
  const [query, change] = useAddressState();
  const period = usePeriod();
  const at = query.get('at') ?? '';

  const shared: SensorProps = {
    ...props,
    state: { ...period, collectionStatus: period.collectionStatus ?? platform.collectionStatus },
    pickedAt: /^-?\d{1,10}$/.test(at) ? Number(at) : undefined,
    onPick: (timestamp) => change({ at: timestamp === undefined ? null : String(timestamp) }),
  };

  return (
    <>
      <Flex alignItems="center" columnGap={4} rowGap={1} flexWrap="wrap">
        <Button asChild px={3}>
          <RouterLink to={links.manage(platform.obs_dataset_id, 'parameters')}>
            <ArrowLeft size={16} /> Back
          </RouterLink>
        </Button>
        <chakra.h2 textStyle="title" order={{ base: 1, md: 0 }} w={{ base: 'full', md: 'auto' }}>
          {sensor.label}
        </chakra.h2>
        <Box ml="auto">
          <PublicSwitch sensor={sensor} canEdit={access.canAdminister} />
        </Box>
      </Flex>

      <Grid
        gap={4}
        alignItems="start"
        gridTemplateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 380px' }}
      >
        <ChartCard {...shared} />
        <Box gridColumn={{ lg: 2 }} gridRow={{ lg: '1 / span 2' }}>
          <QartodCard {...shared} />
        </Box>
        <Stack gap={4}>
          <BadRangesCard {...shared} />
          <ParameterMessageCard {...shared} />
        </Stack>
      </Grid>
    </>
  );
}

export function ParameterPage({
  parameterId,
  ...props
}: TabProps & { parameterId: number }): ReactElement {
  const { sensors, error, retry } = useSensors(props.platform);
  const sensor = sensors?.find(({ parameter }) => parameter.parameter_id === parameterId);

  if (error)
    return <ErrorState title="The parameter could not be loaded" error={error} onRetry={retry} />;
  if (!sensors) return <Loading minH="40vh" />;
  if (sensor) return <SensorView {...props} sensor={sensor} />;

  return (
    <EmptyState icon={<SearchX />} title="Parameter not found">
      <Link to={links.manage(props.platform.obs_dataset_id, 'parameters')}>All parameters</Link>
    </EmptyState>
  );
}
