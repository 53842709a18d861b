import { links } from '@tern/shared/domain';
import { useBrand, useLocation, useNavigate } from '@tern/shared/runtime';
import { Box, Input, chakra } from '@tern/shared/ui';
import { Search } from 'lucide-react';
import type { ReactElement, SyntheticEvent } from 'react';

const ON_INK = {
  bg: 'card/12',
  color: 'card',
  border: 'none',
  borderRadius: 'full',
  _placeholder: { color: 'card/85' },
};

export function SearchForm({
  isOnInk = false,
  onSearch,
}: {
  isOnInk?: boolean;
  onSearch?: () => void;
}): ReactElement {
  const label = `Search ${useBrand().name} by Keyword`;
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const searched = pathname === '/search' ? (new URLSearchParams(search).get('query') ?? '') : '';

  const submit = (event: SyntheticEvent<HTMLFormElement>): void => {
    event.preventDefault();
    void navigate(links.search(event.currentTarget.querySelector('input')?.value.trim() ?? ''));
    onSearch?.();
  };

  return (
    <chakra.form role="search" aria-label="Site" position="relative" onSubmit={submit}>
      <Box asChild position="absolute" left={3.5} top="calc(50% - 8px)" pointerEvents="none">
        <Search size={16} />
      </Box>
      {/* The key empties the box on any other page. */}
      <Input
        key={pathname + searched}
        type="search"
        enterKeyHint="search"
        aria-label={label}
        placeholder={label}
        defaultValue={searched}
        data-autofocus
        pl={10}
        textOverflow="ellipsis"
        {...(isOnInk && ON_INK)}
      />
    </chakra.form>
  );
}
