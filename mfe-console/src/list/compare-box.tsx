import type { PlatformMarker } from '@tern/shared/contract';
import { chakra, type HTMLChakraProps, type SystemStyleObject } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { MOST_COMPARED } from '../compare/selection';
import type { Comparison } from './use-comparison';

const TICK = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><path d="m5 10.5 3.5 3.5L15 7" fill="none" stroke="white" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/></svg>`;

const BOX: SystemStyleObject = {
  appearance: 'none',
  bg: 'card',
  border: 'control',
  borderRadius: '6px',
  _checked: {
    bgColor: 'primary',
    borderColor: 'primary',
    bgImage: `url("data:image/svg+xml,${encodeURIComponent(TICK)}")`,
  },
  _disabled: { bg: 'well', borderColor: 'divider' },
  '@media (forced-colors: active)': { appearance: 'auto' },
};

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
        cursor="inherit"
        css={BOX}
      />
    </chakra.label>
  );
}
