import type { User } from '@tern/shared/contract';
import { useSite } from '@tern/shared/runtime';
import { Box, Span } from '@tern/shared/ui';
import { Switch } from '@tern/shared/ui/form';
import type { ReactElement } from 'react';
import { channelOf } from '../channels';
import type { SettingsChange } from './use-settings';

const CHANNELS = [
  { kind: 'email', label: 'Email', key: 'email' },
  { kind: 'phone', label: 'SMS', key: 'sms' },
] as const;

export interface ChannelSwitchesProps {
  alerts: 'obs_alert' | 'platform_alert';
  user: User;
  onChange: (change: SettingsChange) => void;
}

export function ChannelSwitches({ alerts, user, onChange }: ChannelSwitchesProps): ReactElement[] {
  const site = useSite();

  return CHANNELS.map(({ kind, label, key }) => {
    const setting = `${alerts}_${key}_notifications` as const;
    const { address, obstacle } = channelOf(kind, user, site);
    const isInVain = user[setting] && !address;

    return (
      <Box key={key} py={2.5} borderTop="divider" overflowWrap="anywhere">
        <Switch
          label={label}
          hint={
            isInVain ? (
              <Span color="suspectInk" fontWeight={600}>
                {obstacle} Nothing is sent this way.
              </Span>
            ) : (
              (address ?? obstacle)
            )
          }
          isOn={user[setting]}
          onChange={(isOn) => onChange({ [setting]: isOn })}
        />
      </Box>
    );
  });
}
