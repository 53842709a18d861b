import { platformWeatherQuery } from '@tern/shared/api';
import type { WarningState } from '@tern/shared/scene';
import { Box, Flex, Stack, type HTMLChakraProps } from '@tern/shared/ui';
import { CircleCheck, CircleDashed, CircleHelp, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { useWarnings } from './use-warnings';
import { WarningCard } from './warning-card';

function remarkOf({
  warnings,
  gap,
  isChecking,
  isSimulated,
}: WarningState): [LucideIcon, string] | undefined {
  if (gap) return [CircleHelp, gap];
  if (warnings.length > 0) return undefined;
  if (isChecking) return [CircleDashed, 'Checking for weather warnings...'];
  return [CircleCheck, `No weather warnings in force${isSimulated ? ' (simulated)' : ''}.`];
}

export interface WarningListProps extends HTMLChakraProps<'div'> {
  state: WarningState;
}

/** It is never blank, which would read as "none in force". */
export function WarningList({ state, ...rest }: WarningListProps): ReactElement {
  const [Icon, remark] = remarkOf(state) ?? [];

  return (
    <Stack
      role="group"
      aria-label="Weather warnings"
      aria-live="polite"
      data-drawn={state.isChecking ? undefined : 'warnings'}
      gap={2}
      {...rest}
    >
      {state.warnings.map((warning) => (
        <WarningCard key={warning.id} warning={warning} isSimulated={state.isSimulated} />
      ))}
      {Icon && (
        <Flex
          gap={2}
          textStyle="caption"
          {...(state.gap ? { p: 2.5, bg: 'well', borderRadius: 'control' } : { color: 'muted' })}
        >
          <Box asChild flexShrink={0} mt={0.5}>
            <Icon size={15} />
          </Box>
          {remark}
        </Flex>
      )}
    </Stack>
  );
}

export function PlatformWarnings({
  platformId,
  ...rest
}: HTMLChakraProps<'div'> & { platformId: number }): ReactElement {
  const state = useWarnings([{ query: platformWeatherQuery(platformId) }]);

  return <WarningList state={state} {...rest} />;
}
