import { Button, Flex, chakra } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';

interface EditorProps {
  isBusy: boolean;
  onSave: () => void;
  onCancel: () => void;
  /** One more button, at the far end. */
  extra?: ReactNode;
  children: ReactNode;
}

/** A row's fields, with Save and Cancel. */
export function Editor({ isBusy, onSave, onCancel, extra, children }: EditorProps): ReactElement {
  return (
    <chakra.form
      noValidate
      display="grid"
      gap={3}
      maxW="440px"
      py={1}
      onSubmit={(event) => {
        event.preventDefault();
        onSave();
      }}
      onKeyDown={({ key }) => key === 'Escape' && onCancel()}
    >
      {children}
      <Flex gap={2}>
        {/* A disabled button would drop the keyboard's focus. */}
        <Button type="submit" variant="primary" aria-disabled={isBusy}>
          Save
        </Button>
        <Button mr="auto" onClick={onCancel}>
          Cancel
        </Button>
        {extra}
      </Flex>
    </chakra.form>
  );
}
