import { Dialog, Portal } from '@chakra-ui/react';
import { Button, Flex, type HTMLChakraProps } from '@tern/shared/ui';
import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

const BAR = 'var(--tern-sizes-top-bar)';

const PLACEMENTS = {
  left: { top: 0, bottom: 0, left: 0, w: 'min(320px, 88vw)' },
  right: { top: 0, bottom: 0, right: 0, w: { base: '100vw', sm: 'drawer' } },
  underBar: { top: BAR, bottom: 0, right: 0, w: { base: '100vw', sm: 'drawer' } },
  top: { top: 0, left: 0, right: 0, borderBottomRadius: 'sheet' },
  center: {
    inset: 0,
    m: 'auto',
    w: 'min(520px, 100vw - 24px)',
    h: 'fit-content',
    maxH: 'calc(100dvh - 24px)',
    borderRadius: 'sheet',
  },
} satisfies Record<string, HTMLChakraProps<'div'>>;

export interface DrawerProps {
  title: string;
  placement: keyof typeof PLACEMENTS;
  onClose: () => void;
  children: ReactNode;
}

/** A modal panel, open for as long as it is rendered. `data-autofocus` picks the first focus. */
export function Drawer({ title, placement, onClose, children }: DrawerProps): ReactElement {
  return (
    <Dialog.Root unstyled open onOpenChange={onClose}>
      <Portal>
        <Dialog.Backdrop
          position="fixed"
          inset={0}
          top={placement === 'underBar' ? BAR : 0}
          zIndex="modal"
          bg="ink/45"
        />
        <Dialog.Content
          position="fixed"
          zIndex="modal"
          px={5}
          pb={5}
          bg="card"
          boxShadow="floating"
          overflowY="auto"
          outline="none"
          {...PLACEMENTS[placement]}
        >
          <Flex alignItems="center" justifyContent="space-between" gap={3} minH={16}>
            <Dialog.Title textStyle="section">{title}</Dialog.Title>
            <Button variant="ghost" shape="icon" aria-label="Close" mr={-2} onClick={onClose}>
              <X size={20} />
            </Button>
          </Flex>
          {children}
        </Dialog.Content>
      </Portal>
    </Dialog.Root>
  );
}
