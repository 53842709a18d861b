import { useUser } from '@tern/shared/api';
import type { User } from '@tern/shared/contract';
import {
  bus,
  useMediaQuery,
  useSessionStatus,
  useStore,
  type SessionStatus,
} from '@tern/shared/runtime';
import { Box, Button, DROPDOWN_ROW, Dropdown, Flex, Span, chakra } from '@tern/shared/ui';
import { LogOut, UserRound } from 'lucide-react';
import { useEffect, useRef, type ReactElement, type RefObject } from 'react';
import { sessionError } from '../session/session';
import { MenuLinks } from './menu-links';
import { useProfileEntries } from './menus';

function Picture({ user }: { user: User | undefined }): ReactElement {
  const shape = { boxSize: 7, flexShrink: 0, borderRadius: 'full' };

  if (user?.picture) return <chakra.img src={user.picture} alt="" objectFit="cover" {...shape} />;

  return (
    <Flex alignItems="center" justifyContent="center" bg="card/15" {...shape}>
      <UserRound size={16} />
    </Flex>
  );
}

/** Logging in or out removes the control that had the focus, so the one in its place takes it. */
function useHandedFocus(status: SessionStatus): RefObject<HTMLButtonElement | null> {
  const button = useRef<HTMLButtonElement>(null);
  const previous = useRef(status);

  useEffect(() => {
    const hasSwitched = previous.current !== status && previous.current !== 'checking';

    previous.current = status;
    if (hasSwitched && document.activeElement === document.body) button.current?.focus();
  }, [status]);

  return button;
}

/** The Log in button, or the welcome menu. */
export function AccountMenu({ currentKey }: { currentKey: string }): ReactElement {
  const status = useSessionStatus();
  const user = useUser();
  const entries = useProfileEntries();
  const isNarrow = useMediaQuery('(max-width: 1023px)');
  const isUnchecked = useStore(sessionError) !== null;
  const button = useHandedFocus(status);

  if (status === 'signed-out') {
    return (
      <Button
        ref={button}
        h={9}
        ml={{ base: 1, md: 2 }}
        px={{ base: 3, md: 4 }}
        border="none"
        aria-haspopup="dialog"
        onClick={() => bus.emit('sign-in:request', {})}
      >
        Log in
      </Button>
    );
  }
  if (!user && !isUnchecked) return <Box flexShrink={0} w={{ base: 16, lg: '160px' }} />;

  const name = user?.preferred_username ?? user?.given_name ?? user?.email;
  const welcome = name ? `Welcome, ${name}` : 'Account';

  return (
    <Dropdown
      ref={button}
      label={
        <>
          {(isNarrow || user?.picture) && <Picture user={user} />}
          <Span truncate maxW={{ base: '64px', md: '76px', lg: '240px' }}>
            {isNarrow ? (user?.given_name ?? name) : welcome}
          </Span>
        </>
      }
      aria-label={isNarrow && user?.given_name ? `Welcome, ${user.given_name}` : welcome}
      variant="ghost"
      align="end"
      px={{ base: 1, lg: 3 }}
      gap={{ base: 1.5, lg: 2 }}
      fontSize="15px"
    >
      <MenuLinks entries={entries} currentKey={currentKey} />
      <Box my={1} borderTop="divider" />
      <chakra.button
        type="button"
        {...DROPDOWN_ROW}
        onClick={() => bus.emit('sign-out:request', {})}
      >
        <LogOut size={18} /> Log out
      </chakra.button>
    </Dropdown>
  );
}
