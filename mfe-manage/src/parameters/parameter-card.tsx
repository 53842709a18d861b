import { links } from '@tern/shared/domain';
import { ReadingAge, Sparkline, type Series } from '@tern/shared/platform';
import { Box, Flex, Link, Span, Stack, Text, chakra } from '@tern/shared/ui';
import { EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { FlagLabel } from '../console/flag-label';
import { SensorValue } from '../console/sensor-value';
import type { TabProps } from '../console/tab-props';
import { PublicSwitch } from './public-switch';
import type { Sensor } from './use-sensors';

export interface ParameterCardProps extends TabProps {
  sensor: Sensor;
  lastDay: Series;
}

export function ParameterCard({
  platform,
  access,
  sensor,
  lastDay,
}: ParameterCardProps): ReactElement {
  const { parameter, configuration, label, reading } = sensor;
  const isHidden = parameter.hide_in_ui;

  return (
    <Stack
      as="li"
      layerStyle="card"
      minW={0}
      {...(isHidden && { bg: 'paper', border: 'control', borderStyle: 'dashed' })}
    >
      <Stack
        position="relative"
        flex={1}
        gap={1.5}
        px={4}
        py={3}
        borderTopRadius="card"
        _hover={{ bg: 'tint' }}
      >
        <Flex justifyContent="space-between" alignItems="flex-start" gap={2}>
          <chakra.h3 textStyle="label" fontSize="15px" overflowWrap="anywhere">
            <Link
              to={links.manageParameter(platform.obs_dataset_id, parameter.parameter_id)}
              variant="plain"
              _after={{ content: '""', position: 'absolute', inset: 0 }}
            >
              {label}
            </Link>
          </chakra.h3>
          {isHidden && (
            <Span
              display="inline-flex"
              alignItems="center"
              gap={1}
              mt={0.5}
              textStyle="fine"
              fontWeight={700}
            >
              <EyeOff size={14} /> Hidden
            </Span>
          )}
        </Flex>

        {reading ? (
          <>
            <Flex alignItems="center" justifyContent="space-between" gap={2} mt="auto">
              <SensorValue {...reading} />
              <Sparkline series={lastDay} sense={configuration.sense} width={76} />
            </Flex>
            <Flex
              alignItems="center"
              justifyContent="space-between"
              columnGap={2}
              flexWrap="wrap"
              textStyle="caption"
            >
              <FlagLabel flag={reading.qartod} />
              <ReadingAge moment={reading} intervalSeconds={reading.intervalSeconds} />
            </Flex>
          </>
        ) : (
          <Text my="auto" textStyle="small" color="muted">
            No data available
          </Text>
        )}
      </Stack>

      <Box px={4} borderTop="divider">
        <PublicSwitch sensor={sensor} canEdit={access.canAdminister} />
      </Box>
    </Stack>
  );
}
