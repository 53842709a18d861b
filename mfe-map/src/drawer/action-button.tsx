import { useIsMobile } from '@tern/shared/runtime';
import { Button, Span, type HTMLChakraProps, type SystemStyleObject } from '@tern/shared/ui';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';

/**
 * The label unfolds under a pointer or the keyboard's focus. It does so above the button, since
 * in the row it would push the next button out from under the pointer.
 */
export const UNFOLDING: SystemStyleObject = {
  position: 'relative',
  minW: 8,
  flexShrink: 1,
  '& > span': {
    position: 'absolute',
    right: 0,
    bottom: 'calc(100% + 6px)',
    px: 3,
    py: 1.5,
    bg: 'ink',
    color: 'card',
    borderRadius: 'full',
    fontSize: '13px',
    visibility: 'hidden',
    clipPath: 'inset(0 0 0 calc(100% - 40px) round 16px)',
    transition: 'clip-path 160ms',
    _motionReduce: { transition: 'none' },
  },
  '&:is(:hover, :focus-visible) > span': { visibility: 'visible', clipPath: 'inset(0 round 16px)' },
};

const CAPTIONED: SystemStyleObject = {
  flexDirection: 'column',
  gap: 0.5,
  h: 12,
  px: 0,
  minW: 10,
  flex: '1 0 auto',
  fontSize: '12px',
};

export interface ActionButtonProps extends HTMLChakraProps<'button'> {
  icon: LucideIcon;
  label: string;
  /** The word of the label that stands under the icon on a phone. */
  caption: string;
}

export function ActionButton({
  icon: Icon,
  label,
  caption,
  ...rest
}: ActionButtonProps): ReactElement {
  const isMobile = useIsMobile();

  return (
    <Button
      variant="ghost"
      shape={isMobile ? 'text' : 'icon'}
      aria-label={label}
      aria-haspopup="dialog"
      css={isMobile ? CAPTIONED : UNFOLDING}
      {...rest}
    >
      <Icon size={20} />
      <Span>{isMobile ? caption : label}</Span>
    </Button>
  );
}
