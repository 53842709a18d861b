import { Button, Flex, chakra } from '@tern/shared/ui';
import { X } from 'lucide-react';
import type { MouseEvent, ReactElement, ReactNode } from 'react';

/** A button that is about to go leaves the keyboard in the panel around it. */
function handOnFocus({ currentTarget }: MouseEvent): void {
  currentTarget.closest<HTMLElement>('[role=tabpanel]')?.focus({ preventScroll: true });
}

export function List({ label, children }: { label: string; children: ReactNode }): ReactElement {
  // The list scrolls, so the keyboard must be able to reach it.
  return (
    <chakra.ul
      aria-label={label}
      tabIndex={0}
      position="relative"
      maxH="500px"
      mx={-5}
      px={5}
      overflowY="auto"
      outlineOffset="-2px"
    >
      {children}
    </chakra.ul>
  );
}

export function Row({
  dismiss,
  children,
}: {
  dismiss?: { name: string; run: () => void };
  children: ReactNode;
}): ReactElement {
  return (
    <Flex
      as="li"
      alignItems="flex-start"
      justifyContent="space-between"
      gap={1}
      py={4}
      borderTop="divider"
      _first={{ borderTop: 'none' }}
    >
      {children}
      {dismiss && (
        <Button
          variant="ghost"
          shape="icon"
          color="muted"
          mt={-2}
          mr={-2}
          aria-label={`Dismiss ${dismiss.name}`}
          onClick={(event) => {
            handOnFocus(event);
            dismiss.run();
          }}
        >
          <X size={16} />
        </Button>
      )}
    </Flex>
  );
}

/** Dismiss All, while there is something to dismiss, and See All as its child. */
export function Footer({
  onDismissAll,
  children,
}: {
  onDismissAll?: () => void;
  children?: ReactNode;
}): ReactElement {
  return (
    <Flex
      gap={2}
      pt={4}
      borderTop="divider"
      css={{ '& > *': { flex: 1 } }}
      _empty={{ display: 'none' }}
    >
      {onDismissAll && (
        <Button
          onClick={(event) => {
            handOnFocus(event);
            onDismissAll();
          }}
        >
          Dismiss All
        </Button>
      )}
      {children}
    </Flex>
  );
}
