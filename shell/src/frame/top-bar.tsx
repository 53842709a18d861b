import { useIsMobile, useSwitch } from '@tern/shared/runtime';
import { Flex } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Bell } from '../notifications/bell';
import { AccountMenu } from './account-menu';
import { PhoneBar } from './phone-bar';
import { PreferencesMenu } from './preferences-menu';
import { WideBar } from './wide-bar';

export function TopBar({ currentKey }: { currentKey: string }): ReactElement {
  const isMobile = useIsMobile();
  const hasBell = useSwitch('notifications');

  return (
    <Flex
      alignItems="center"
      h="topBar"
      pl={{ base: 1, md: 0 }}
      pr={{ base: 2, md: 4 }}
      bg="ink"
      color="card"
      css={{ '--focus-color': 'white' }}
    >
      {isMobile ? <PhoneBar currentKey={currentKey} /> : <WideBar currentKey={currentKey} />}
      {hasBell && <Bell />}
      <PreferencesMenu />
      <AccountMenu currentKey={currentKey} />
    </Flex>
  );
}
