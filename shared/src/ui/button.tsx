import { chakra } from '@chakra-ui/react';

const TOUCH_HEIGHT = { base: 'touch', md: 'control' };

/** With `asChild` it styles a link. With `shape="icon"` it needs an `aria-label`. */
export const Button = chakra(
  'button',
  {
    base: {
      display: 'inline-flex',
      alignItems: 'center',
      justifyContent: 'center',
      flexShrink: 0,
      gap: 2,
      h: TOUCH_HEIGHT,
      px: 4,
      borderRadius: 'control',
      fontSize: '14px',
      fontWeight: 600,
      whiteSpace: 'nowrap',
      cursor: 'pointer',
      transition: 'background-color 120ms, filter 120ms',
      _disabled: { opacity: 0.45, cursor: 'not-allowed' },
      '& > svg': { flexShrink: 0 },
    },
    variants: {
      variant: {
        primary: { bg: 'primary', color: 'card', _hover: { filter: 'brightness(0.9)' } },
        accent: { bg: 'accent', color: 'card', _hover: { filter: 'brightness(0.9)' } },
        outline: { bg: 'card', color: 'ink', border: 'control', _hover: { bg: 'tint' } },
        floating: { bg: 'card', color: 'ink', boxShadow: 'floating', _hover: { bg: 'tint' } },
        ghost: { _hover: { bg: 'color-mix(in srgb, currentColor 10%, transparent)' } },
        chip: {
          h: { base: 'touch', md: 8 },
          px: 3,
          gap: 1.5,
          fontSize: '13px',
          bg: 'card',
          border: '1px solid #C3C2B8',
          borderRadius: 'full',
          '&:not([aria-pressed=true])': { _hover: { bg: 'tint' } },
          '&[aria-pressed=true]': { bg: 'ink', color: 'card', borderColor: 'ink' },
        },
      },
      shape: { text: {}, icon: { px: 0, w: TOUCH_HEIGHT } },
    },
    defaultVariants: { variant: 'outline', shape: 'text' },
  },
  { defaultProps: { type: 'button' } },
);
