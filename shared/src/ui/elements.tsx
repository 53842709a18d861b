import { chakra, type HTMLChakraProps } from '@chakra-ui/react';
import { RouterLink } from '@tern/shared/runtime';
import type { ReactElement } from 'react';

export { chakra, type HTMLChakraProps, type SystemStyleObject } from '@chakra-ui/react';

export const Box = chakra('div');
export const Flex = chakra('div', { base: { display: 'flex' } });
export const Stack = chakra('div', { base: { display: 'flex', flexDirection: 'column' } });
export const Grid = chakra('div', { base: { display: 'grid' } });
export const Text = chakra('p');
export const Span = chakra('span');
export const VisuallyHidden = chakra('span', { base: { srOnly: true } });

export const Input = chakra('input', {
  base: {
    h: { base: 'touch', md: 'control' },
    w: 'full',
    px: 3,
    bg: 'card',
    border: 'control',
    borderRadius: 'control',
    // Phones zoom in on a field whose text is under 16 px.
    fontSize: { base: '16px', md: '14px' },
  },
});

const Anchor = chakra('a', {
  variants: {
    variant: {
      text: {
        color: 'primary',
        fontWeight: 600,
        textDecoration: 'underline',
        textUnderlineOffset: '3px',
        _hover: { textDecorationThickness: '2px' },
      },
      plain: {},
    },
  },
  defaultVariants: { variant: 'text' },
});

export interface LinkProps extends HTMLChakraProps<'a'> {
  /** A path in this site, or a whole URL. */
  to: string;
  variant?: 'text' | 'plain';
}

export function Link({ to, children, ...rest }: LinkProps): ReactElement {
  return (
    <Anchor asChild {...rest}>
      <RouterLink to={to}>{children}</RouterLink>
    </Anchor>
  );
}
