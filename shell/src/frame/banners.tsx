import { bus, isUnreachable, useQueryClient, useSite, useStore } from '@tern/shared/runtime';
import { Flex, Span, chakra, type HTMLChakraProps } from '@tern/shared/ui';
import { FlaskConical, RefreshCw, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { reconnect } from '../offline/keep-local-tables';
import { needsReload } from '../offline/notice-upgrade';
import { sessionEnding } from '../session/ending';

const STRIP: HTMLChakraProps<'div'> = {
  alignItems: 'center',
  justifyContent: 'center',
  gap: 2,
  minH: 7,
  px: 3,
  textStyle: 'caption',
  borderBottom: 'divider',
  css: { '& svg': { flexShrink: 0 }, '--focus-color': 'var(--tern-colors-primary)' },
};

const StripButton = chakra(
  'button',
  {
    base: {
      flexShrink: 0,
      px: 2,
      py: 1,
      color: 'primary',
      fontWeight: 700,
      textDecoration: 'underline',
      cursor: 'pointer',
    },
  },
  { defaultProps: { type: 'button' } },
);

export function DemoBanner(): ReactElement | null {
  if (useSite().mode !== 'demo') return null;

  return (
    <Flex role="note" {...STRIP} bg="suspectTint">
      <FlaskConical size={14} />
      <span>
        <b>Demo: simulated data.</b> <Span hideBelow="md">The stations are invented.</Span> Not real
        conditions.
      </span>
    </Flex>
  );
}

export function OfflineNotice(): ReactElement | null {
  const client = useQueryClient();
  if (!useStore(isUnreachable)) return null;

  return (
    <Flex role="status" {...STRIP} bg="tint">
      <WifiOff size={14} />
      <span>
        <b>Offline.</b> Readings are the last received.
      </span>
      <StripButton onClick={() => void reconnect(client)}>Reconnect</StripButton>
    </Flex>
  );
}

export function UpgradeNotice(): ReactElement | null {
  if (!useStore(needsReload)) return null;

  return (
    <Flex role="status" {...STRIP} bg="tint">
      <RefreshCw size={14} />
      <span>
        <b>This site was updated.</b> Parts of it need a reload.
      </span>
      <StripButton onClick={() => location.reload()}>Reload</StripButton>
    </Flex>
  );
}

export function SessionEndedNotice(): ReactElement | null {
  const ending = useStore(sessionEnding);
  if (!ending) return null;

  const dismiss = (): void => {
    sessionEnding.set(null);
    document.querySelector('main')?.focus({ preventScroll: true });
  };

  return (
    <Flex {...STRIP} bg="tint" textStyle="small">
      <span role="alert">
        <b>Your session has ended.</b> {ending.hasLostChange && 'Your last change was not saved.'}
      </span>
      <StripButton
        minH="touch"
        aria-haspopup="dialog"
        onClick={() => bus.emit('sign-in:request', {})}
      >
        Log in again
      </StripButton>
      <StripButton minH="touch" onClick={dismiss}>
        Dismiss
      </StripButton>
    </Flex>
  );
}
