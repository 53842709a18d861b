import { Box, Dropdown, type DropdownProps } from '@tern/shared/ui';
import type { ReactElement } from 'react';

/** On a narrow screen its panel hangs from the whole toolbar, as from the chip it would run off the side. */
export function ChipDropdown(props: DropdownProps): ReactElement {
  return (
    <Box css={{ '& > div': { lgDown: { position: 'static' } } }}>
      <Dropdown variant="chip" {...props} />
    </Box>
  );
}
