import { Dialog as Modal, Portal } from '@chakra-ui/react';
import { Button, Flex, Text } from '@tern/shared/ui';
import { X } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';

export interface DialogProps {
  title: string;
  widthPx?: number;
  role?: 'dialog' | 'alertdialog';
  /** Read out after the title. */
  description?: ReactNode;
  /** A stray click beside it does not close it. */
  holdsDraft?: boolean;
  onClose: () => void;
  /** Where the focus goes on closing. By default, and on null, back to where it was. */
  finalFocus?: () => HTMLElement | null;
  children?: ReactNode;
}

/** The dialog hears the key first, so a part that closes on it says so with `data-takes-escape`. */
function yieldEscape(event: KeyboardEvent): void {
  if ((event.target as Element).closest('[data-takes-escape]')) event.preventDefault();
}

/** A modal, open for as long as it is rendered. `data-autofocus` picks the first focus. */
export function Dialog(props: DialogProps): ReactElement {
  const {
    title,
    widthPx = 520,
    role = 'dialog',
    description,
    holdsDraft,
    onClose,
    finalFocus,
    children,
  } = props;

  return (
    <Modal.Root
      unstyled
      open
      role={role}
      onOpenChange={onClose}
      finalFocusEl={finalFocus}
      onEscapeKeyDown={yieldEscape}
      {...(holdsDraft && { closeOnInteractOutside: false })}
    >
      <Portal>
        <Modal.Backdrop position="fixed" inset={0} zIndex="modal" bg="ink/45" />
        <Modal.Content
          position="fixed"
          inset={0}
          zIndex="modal"
          m="auto"
          w={`min(${widthPx}px, 100vw - 24px)`}
          h="fit-content"
          maxH="calc(100dvh - 24px)"
          px={{ base: 5, md: 6 }}
          pb={{ base: 5, md: 6 }}
          bg="card"
          borderRadius="sheet"
          boxShadow="floating"
          overflowY="auto"
          overflowWrap="anywhere"
          outline="none"
        >
          <Flex alignItems="center" justifyContent="space-between" gap={3} pt={4} pb={2}>
            <Modal.Title textStyle="section" py={1}>
              {title}
            </Modal.Title>
            <Button variant="ghost" shape="icon" aria-label="Close" mr={-2} onClick={onClose}>
              <X size={20} />
            </Button>
          </Flex>
          {description && <Modal.Description>{description}</Modal.Description>}
          {children}
        </Modal.Content>
      </Portal>
    </Modal.Root>
  );
}

/** The row of buttons that ends a dialog. */
export function DialogActions({ children }: { children: ReactNode }): ReactElement {
  return (
    <Flex justifyContent="flex-end" flexWrap="wrap" gap={2} mt={6}>
      {children}
    </Flex>
  );
}

export interface ConfirmDialogProps extends Pick<DialogProps, 'title' | 'onClose' | 'finalFocus'> {
  confirmLabel: string;
  cancelLabel?: string;
  isDestructive?: boolean;
  /** The dialog waits for it, then closes. If it fails, the dialog stays and shows why. */
  onConfirm: () => unknown;
  /** What confirming will do. */
  children: ReactNode;
}

export function ConfirmDialog(props: ConfirmDialogProps): ReactElement {
  const { title, confirmLabel, isDestructive, onConfirm, onClose, finalFocus, children } = props;
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  const confirm = async (): Promise<void> => {
    if (isBusy) return;

    setBusy(true);
    setFailure(undefined);
    try {
      await onConfirm();
      onClose();
    } catch (error) {
      setFailure(error instanceof Error ? error.message : String(error));
    } finally {
      setBusy(false);
    }
  };

  return (
    <Dialog
      role="alertdialog"
      title={title}
      description={children}
      onClose={onClose}
      finalFocus={finalFocus}
    >
      {failure && (
        <Text role="alert" mt={3} color="fail" textStyle="label">
          {failure}
        </Text>
      )}
      <DialogActions>
        <Button data-autofocus onClick={onClose}>
          {props.cancelLabel ?? 'Cancel'}
        </Button>
        {/* A disabled button would drop the keyboard's focus. */}
        <Button
          variant="primary"
          {...(isDestructive && { bg: 'fail' })}
          aria-disabled={isBusy}
          onClick={() => void confirm()}
        >
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
