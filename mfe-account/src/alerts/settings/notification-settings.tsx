import { useUser } from '@tern/shared/api';
import type { User } from '@tern/shared/contract';
import { DAY_SECONDS } from '@tern/shared/domain';
import { Box, Flex, Loading, Segmented, Stack, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { emailOf, phoneOf } from '../../profile/contact';
import { ContactRow } from '../../profile/contact-row';
import { RowsCard } from '../../profile/rows-card';
import { useKeeper } from '../../profile/use-keeper';
import { ChannelSwitches } from './channel-switches';
import { useSettings } from './use-settings';

const FREQUENCY_SECONDS = { Daily: 86_400, Weekly: 604_800 } as const;
const FREQUENCIES = (['Daily', 'Weekly'] as const).map((value) => ({ value, label: value }));

function Settings({ saved }: { saved: User }): ReactElement {
  const [user, change] = useSettings(saved);
  const { isOwn } = useKeeper(user);

  return (
    <Stack gap={4}>
      <RowsCard
        title="Your alerts"
        note="When a reading passes a limit that you set, or its sensor goes silent."
      >
        <ChannelSwitches alerts="obs_alert" user={user} onChange={change} />
        <Flex alignItems="center" gap="8px 16px" flexWrap="wrap" py={3} borderTop="divider">
          <Box flex="1 1 240px">
            <Text textStyle="label">Notification Frequency</Text>
            <Text textStyle="caption" color="muted">
              The first notice goes at once. This is how often you are reminded while the limit
              stays passed.
            </Text>
          </Box>
          <Segmented
            label="Notification Frequency"
            options={FREQUENCIES}
            value={user.obs_alert_notification_frequency === DAY_SECONDS ? 'Daily' : 'Weekly'}
            onChange={(name) =>
              change({ obs_alert_notification_frequency: FREQUENCY_SECONDS[name] })
            }
            w={{ base: 'full', md: '190px' }}
          />
        </Flex>
      </RowsCard>

      <RowsCard
        title="Platform health"
        note="For platforms whose health you have chosen to watch as an owner: no data, a failing sensor, a low battery or a buoy off its station."
      >
        <ChannelSwitches alerts="platform_alert" user={user} onChange={change} />
      </RowsCard>

      <RowsCard title="Where notices go" note="Only a verified address or number gets them.">
        <ContactRow contact={emailOf(user)} isEditable={isOwn} />
        <ContactRow contact={phoneOf(user)} isEditable />
      </RowsCard>
    </Stack>
  );
}

export function NotificationSettings(): ReactElement {
  const user = useUser();

  return user ? <Settings saved={user} /> : <Loading />;
}
