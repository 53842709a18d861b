import { Button, Flex, chakra } from '@tern/shared/ui';
import { X } from 'lucide-react';
import type { ComponentProps, ReactElement, Ref } from 'react';

export interface PanelHeadProps extends ComponentProps<typeof Flex> {
  heading: string;
  headingRef: Ref<HTMLHeadingElement>;
  onClose: () => void;
}

/** A panel's heading, which can be given the focus, and its Close button. */
export function PanelHead({
  heading,
  headingRef,
  onClose,
  ...style
}: PanelHeadProps): ReactElement {
  return (
    <Flex alignItems="center" justifyContent="space-between" py={2} {...style}>
      <chakra.h2 ref={headingRef} tabIndex={-1} textStyle="section" outline="none">
        {heading}
      </chakra.h2>
      <Button variant="ghost" shape="icon" aria-label="Close" onClick={onClose}>
        <X size={20} />
      </Button>
    </Flex>
  );
}
