import { useQueryClient, useSite, useStore } from '@tern/shared/runtime';
import { Flex, Span, chakra, type HTMLChakraProps } from '@tern/shared/ui';
import { FlaskConical, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { isUnreachable } from '../offline/keep-local-tables';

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
      <chakra.button
        type="button"
        px={2}
        py={1}
        color="primary"
        fontWeight={700}
        textDecoration="underline"
        cursor="pointer"
        onClick={() => void client.refetchQueries({ type: 'active' })}
      >
        Reconnect
      </chakra.button>
    </Flex>
  );
}
