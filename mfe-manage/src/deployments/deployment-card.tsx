import { DAY_SECONDS, counted, decimalDegrees, formatTime, waterName } from '@tern/shared/domain';
import { Facts } from '@tern/shared/platform';
import { lazyComponent, useClock, usePreferences } from '@tern/shared/runtime';
import { Box, DROPDOWN_ROW, Dropdown, Flex, LoadBoundary, Text, chakra } from '@tern/shared/ui';
import { useRef, useState, type ReactElement } from 'react';
import { Card } from '../console/card';
import { EventIcon } from '../console/event-icon';
import type { TabProps } from '../console/tab-props';
import { CHOICES, EVENT_LABELS, secondsOf, type Choice } from './choices';
import { DeploymentWizard } from './wizard';

const LocationMap = lazyComponent(async () => (await import('@tern/shared/basemap')).LocationMap);

/** On a phone the menu opens near the foot of the screen. */
function bringIntoView(menu: HTMLElement | null): void {
  menu?.scrollIntoView({ block: 'nearest' });
}

function UpdateMenu({ platform }: Pick<TabProps, 'platform'>): ReactElement {
  const [choice, setChoice] = useState<Choice>();
  const menu = useRef<HTMLDivElement>(null);

  return (
    <Box ref={menu}>
      <Dropdown label="Update deployment" w="full">
        <Box ref={bringIntoView} scrollMarginBottom={5}>
          {CHOICES.map((one) => (
            <chakra.button
              key={one.event}
              type="button"
              data-closes
              {...DROPDOWN_ROW}
              onClick={() => setChoice(one)}
            >
              <EventIcon event={one.event} /> {EVENT_LABELS[one.event]}
            </chakra.button>
          ))}
        </Box>
      </Dropdown>
      {choice && (
        <DeploymentWizard
          platform={platform}
          choice={choice}
          onClose={() => setChoice(undefined)}
          finalFocus={() => menu.current?.querySelector('button') ?? null}
        />
      )}
    </Box>
  );
}

export function DeploymentCard({ platform, access }: TabProps): ReactElement {
  const { nowSeconds } = useClock();
  const { timeZone } = usePreferences();
  const event = platform.obs_dataset_platform_assignment.platform.platform_event;
  const since = event && formatTime(secondsOf(event), timeZone, 'date');
  const days = event ? Math.floor((nowSeconds - secondsOf(event)) / DAY_SECONDS) : 0;
  const stay = days > 0 ? `${counted(days, 'day')}, since ${since}` : `Since ${since}`;

  return (
    <Card
      title="Deployment"
      aside={
        <Flex alignItems="center" gap={1.5} textStyle="label">
          <EventIcon event={platform.platform_event} />
          {event ? EVENT_LABELS[event.event] : 'Not deployed'}
        </Flex>
      }
    >
      <Box h="184px" bg="well" borderRadius="control" overflow="auto">
        <LoadBoundary name="The map" fallback={null} errorStyle={{ py: 2 }}>
          <LocationMap
            latitude={platform.latitude}
            longitude={platform.longitude}
            label={`Map of its place on ${waterName(platform.body_of_water)}`}
          />
        </LoadBoundary>
      </Box>
      <Facts
        facts={{
          Position: decimalDegrees(platform),
          ...(event && { [event.event === 'activated' ? 'On station' : 'Off station']: stay }),
        }}
      />
      {access.canContribute ? (
        <UpdateMenu platform={platform} />
      ) : (
        <Text textStyle="caption" color="muted">
          Contributors and admins can update the deployment.
        </Text>
      )}
    </Card>
  );
}
