import type { PlatformMarker } from '@tern/shared/contract';
import { chakra, type HTMLChakraProps } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { MOST_COMPARED } from '../compare/selection';
import type { Comparison } from './use-comparison';

interface CompareBoxProps extends HTMLChakraProps<'label'> {
  platform: PlatformMarker;
  comparison: Comparison;
}

/** Puts a platform in the tray. Its children are the words beside it, if any. */
export function CompareBox(props: CompareBoxProps): ReactElement {
  const { platform, comparison, children, ...rest } = props;
  const isChosen = comparison.has(platform);
  const isDisabled = comparison.isFull && !isChosen;

  return (
    <chakra.label
      display="flex"
      alignItems="center"
      justifyContent="center"
      flexShrink={0}
      gap={2}
      minH={{ base: 'touch', md: 'control' }}
      textStyle="label"
      color="muted"
      cursor={isDisabled ? 'not-allowed' : 'pointer'}
      title={isDisabled ? `${MOST_COMPARED} platforms are already chosen` : undefined}
      {...rest}
    >
      {children}
      <chakra.input
        type="checkbox"
        aria-label={`Compare ${platform.platform_name}`}
        checked={isChosen}
        disabled={isDisabled}
        onChange={() => comparison.toggle(platform)}
        boxSize={5}
        accentColor="primary"
        cursor="inherit"
        // The keyboard's focus must not end up under the tray.
        scrollMarginBottom="140px"
      />
    </chakra.label>
  );
}
