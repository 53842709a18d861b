import type { AlertEvent } from '@tern/shared/contract';
import { alertEventLink, formatAge, formatTime, wordAlertEvent } from '@tern/shared/domain';
import { useClock, usePreferences } from '@tern/shared/runtime';
import { Flex, Link, Stack, Text, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { ToneIcon } from './tone-icon';
import { useUnit } from './use-unit';

export interface EventSummaryProps {
  event: AlertEvent;
  /** Its link was followed. */
  onOpen?: () => void;
}

/** One event in words and in the reader's units. Its title leads to the chart. */
export function EventSummary({ event, onOpen }: EventSummaryProps): ReactElement {
  const { system, timeZone } = usePreferences();
  const { nowSeconds } = useClock();
  const unit = useUnit(event.parameter_standard_name);
  const path = alertEventLink(event);
  const raised = Date.parse(event.alert_time) / 1000;
  const wording = wordAlertEvent(event, { unit, system, timeZone });
  const notes = [event.alert_name, event.simulated && 'Simulated data'].filter(Boolean);

  // A canonical number with no unit would be read as feet or degrees.
  const lacksUnit = !unit && event.parameter_standard_name !== null && event.value !== null;
  const title = lacksUnit ? `${event.parameter_name} at ${event.platform_name}` : wording.title;

  return (
    <Flex flex={1} minW={0} gap={3}>
      <ToneIcon tone={wording.tone} />
      <Stack minW={0} gap={0.5} overflowWrap="anywhere">
        <Text fontWeight={700} lineHeight={1.3}>
          {path ? (
            <Link
              to={path}
              variant="plain"
              color="primary"
              _hover={{ textDecoration: 'underline' }}
              onClick={onOpen}
            >
              {title}
            </Link>
          ) : (
            title
          )}
        </Text>
        {!lacksUnit && <Text textStyle="small">{wording.detail}</Text>}
        <Text textStyle="caption" color="muted">
          <chakra.time dateTime={event.alert_time} title={formatTime(raised, timeZone, 'dated')}>
            {formatAge(raised, nowSeconds)}
          </chakra.time>
          {notes.map((note) => ` · ${note}`)}
        </Text>
      </Stack>
    </Flex>
  );
}
