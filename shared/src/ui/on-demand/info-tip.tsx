import { Portal, Tooltip } from '@chakra-ui/react';
import { chakra } from '@tern/shared/ui';
import { Info } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';

/** A small "i" that explains its neighbour on hover, focus or tap. */
export function InfoTip({ label, children }: { label: string; children: ReactNode }): ReactElement {
  const [isOpen, setOpen] = useState(false);

  return (
    <Tooltip.Root
      unstyled
      open={isOpen}
      onOpenChange={({ open }) => setOpen(open)}
      openDelay={200}
      closeOnClick={false}
      lazyMount
      unmountOnExit
    >
      <Tooltip.Trigger asChild>
        <chakra.button
          type="button"
          aria-label={label}
          p={1}
          borderRadius="full"
          cursor="help"
          onClick={() => setOpen(true)}
        >
          <Info size={16} />
        </chakra.button>
      </Tooltip.Trigger>
      <Portal>
        <Tooltip.Positioner>
          <Tooltip.Content
            zIndex="tooltip"
            maxW="280px"
            px={3}
            py={2}
            bg="ink"
            color="card"
            borderRadius="control"
            textStyle="caption"
          >
            {children}
          </Tooltip.Content>
        </Tooltip.Positioner>
      </Portal>
    </Tooltip.Root>
  );
}
