import { Box, chakra } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';

export interface DisclosureProps {
  title: string;
  isOpenAtFirst?: boolean;
  /** Stands beneath the part that scrolls. */
  footer?: ReactNode;
  children: ReactNode;
}

/** A long list, folded away under its title. */
export function Disclosure({
  title,
  isOpenAtFirst,
  footer,
  children,
}: DisclosureProps): ReactElement {
  return (
    <chakra.details
      open={isOpenAtFirst}
      layerStyle="tile"
      textStyle="small"
      overflowWrap="anywhere"
    >
      <chakra.summary px={3} py={2.5} textStyle="label" cursor="pointer">
        {title}
      </chakra.summary>
      <Box
        role="region"
        aria-label={title}
        tabIndex={0}
        maxH="240px"
        px={3}
        pb={2}
        overflowY="auto"
      >
        {children}
      </Box>
      {footer}
    </chakra.details>
  );
}
