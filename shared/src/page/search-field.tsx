import { Box, Button, Input, chakra, type HTMLChakraProps } from '@tern/shared/ui';
import { Search } from 'lucide-react';
import { useState, type ReactElement } from 'react';

interface SearchProps {
  label: string;
  value: string;
  onSearch: (text: string) => void;
}

/** Searches as one types. */
export function SearchField({
  label,
  placeholder = label,
  value,
  onSearch,
  ...rest
}: SearchProps & { placeholder?: string } & HTMLChakraProps<'div'>): ReactElement {
  return (
    <Box position="relative" {...rest}>
      <Box
        asChild
        position="absolute"
        left={3.5}
        top="calc(50% - 8px)"
        color="muted"
        pointerEvents="none"
      >
        <Search size={16} />
      </Box>
      <Input
        type="search"
        enterKeyHint="search"
        aria-label={label}
        placeholder={placeholder}
        value={value}
        onChange={({ target }) => onSearch(target.value)}
        pl={10}
      />
    </Box>
  );
}

/** Searches on Submit or Enter. */
export function SearchForm({ label, value, onSearch }: SearchProps): ReactElement {
  const [draft, setDraft] = useState({ text: value, over: value });

  // The address changed under the field, by a link or the top bar's search.
  if (draft.over !== value) setDraft({ text: value, over: value });

  return (
    <chakra.form
      role="search"
      aria-label={label}
      display="flex"
      gap={2}
      maxW="640px"
      onSubmit={(event) => {
        event.preventDefault();
        onSearch(draft.text.trim());
      }}
    >
      <SearchField
        flex={1}
        label={label}
        value={draft.text}
        onSearch={(text) => setDraft({ text, over: value })}
      />
      <Button type="submit" variant="primary">
        Submit
      </Button>
    </chakra.form>
  );
}
