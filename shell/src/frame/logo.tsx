import { links } from '@tern/shared/domain';
import { useBrand } from '@tern/shared/runtime';
import { Link, Span, chakra, type HTMLChakraProps } from '@tern/shared/ui';
import type { ReactElement } from 'react';

/** A long name is set smaller, on two lines, so that it leaves the bar room for its menus. */
function nameStyle({ length }: string): HTMLChakraProps<'span'> {
  if (length > 14) return { fontSize: '17px', maxW: '11em', lineClamp: 2, lineHeight: 1.25 };

  return { fontSize: length > 8 ? { base: '17px', md: '24px' } : '28px', lineHeight: 1 };
}

export function Logo(): ReactElement {
  const { name, icons } = useBrand();

  return (
    <Link
      to="/"
      variant="plain"
      display="flex"
      alignItems="center"
      // Where a phone has no room for its longest word, the name wraps out of sight.
      flexWrap={{ base: 'wrap', md: 'nowrap' }}
      overflow="hidden"
      columnGap={2}
      h="touch"
      minW={{ base: 0, md: 'sideMenu' }}
      flexShrink={{ md: 0 }}
      pl={{ md: '18px' }}
      pr={{ md: 2 }}
      // It stays in reach while the sign-in drawer is open.
      pointerEvents="auto"
    >
      <chakra.img
        src={links.brandFile(icons.logo)}
        alt=""
        w="40px"
        h="30px"
        my="7px"
        objectFit="contain"
        flexShrink={0}
      />
      <Span
        textStyle="title"
        flex={{ base: '1 1 min-content', md: 'initial' }}
        pt={1}
        {...nameStyle(name)}
      >
        {name}
      </Span>
    </Link>
  );
}
