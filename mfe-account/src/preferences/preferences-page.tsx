import { formatTime } from '@tern/shared/domain';
import {
  bus,
  useClock,
  usePageTitle,
  usePreferences,
  useSessionStatus,
  useSite,
} from '@tern/shared/runtime';
import { Button, Loading, Stack, Text, UnitChoices, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Card } from '../card';
import { ProfileFrame } from '../profile-frame';
import { AdsSwitch } from './ads-switch';
import { ParameterChoices } from './parameter-choices';
import { SaveStatus } from './save-status';

function TimeNow(): ReactElement {
  const { nowSeconds } = useClock();
  const { timeZone } = usePreferences();

  return (
    <Text textStyle="caption" color="muted">
      Times show as {formatTime(nowSeconds, timeZone)}.
    </Text>
  );
}

export function PreferencesPage(): ReactElement {
  const status = useSessionStatus();
  const hasAds = Boolean(useSite().ads);

  usePageTitle('Preferences');
  return (
    <ProfileFrame>
      <Stack gap={0.5}>
        <chakra.h1 textStyle="pageTitle">Preferences</chakra.h1>
        <Text color="muted">
          A change shows at once, and is kept in{' '}
          {status === 'signed-out' ? 'this browser' : 'your account'}.
        </Text>
        <SaveStatus />
      </Stack>

      <Card title="Units">
        <UnitChoices gridTemplateColumns="repeat(auto-fit, minmax(210px, 1fr))" columnGap={5} />
        <TimeNow />
      </Card>

      {status === 'signed-in' && hasAds && (
        <Card title="Ads">
          <AdsSwitch />
        </Card>
      )}

      <Card title="Parameters">
        <Text color="muted" textStyle="small" mt={-2}>
          Give any parameter a unit of its own, or pin it to stand first on every platform.
        </Text>
        {status === 'signed-in' && <ParameterChoices />}
        {status === 'checking' && <Loading />}
        {status === 'signed-out' && (
          <Button
            variant="primary"
            alignSelf="start"
            onClick={() => bus.emit('sign-in:request', {})}
          >
            Login or create account
          </Button>
        )}
      </Card>
    </ProfileFrame>
  );
}
