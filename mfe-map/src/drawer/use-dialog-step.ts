import { useLocation, useNavigate } from '@tern/shared/runtime';
import { useEffect, useRef, useState } from 'react';

const DIALOG_STEP = 'dialog';

export interface DialogStep<Name> {
  open: Name | undefined;
  show: (name: Name) => void;
  close: () => void;
}

/** An open dialog is a step in the history, so that Back closes it and leaves what is under it. */
export function useDialogStep<Name extends string>(): DialogStep<Name> {
  const navigate = useNavigate();
  const here = useLocation();
  const [name, setName] = useState<Name>();
  const isClosing = useRef(false);

  useEffect(() => {
    isClosing.current = false;
  }, [here]);

  return {
    open: here.state === DIALOG_STEP ? name : undefined,
    show(next) {
      setName(next);
      void navigate(here.pathname + here.search, {
        state: DIALOG_STEP,
        replace: here.state === DIALOG_STEP,
      });
    },
    close() {
      // Going back takes a moment, in which a second press must not go back again.
      if (!isClosing.current) void navigate(-1);
      isClosing.current = true;
    },
  };
}
