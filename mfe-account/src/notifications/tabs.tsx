import { Flex, Span, Stack, chakra } from '@tern/shared/ui';
import { useId, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';

export interface TabsProps<Key extends string> {
  label: string;
  tabs: readonly { key: Key; label: string; count: number }[];
  current: Key;
  onChange: (key: Key) => void;
  /** The current tab's panel. */
  children: ReactNode;
}

function moveByArrow({ key, currentTarget }: KeyboardEvent): void {
  const row = [...(currentTarget.parentElement?.children ?? [])] as HTMLElement[];
  const index = row.indexOf(currentTarget as HTMLElement);
  const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[key];
  if (target === undefined) return;

  row.at(target % row.length)?.focus();
  row.at(target % row.length)?.click();
}

export function Tabs<Key extends string>(props: TabsProps<Key>): ReactElement {
  const { label, tabs, current, onChange, children } = props;
  const id = useId();

  return (
    <>
      <Flex
        role="tablist"
        aria-label={label}
        gap={6}
        boxShadow="inset 0 -1px var(--tern-colors-divider)"
      >
        {tabs.map((tab) => (
          <chakra.button
            key={tab.key}
            type="button"
            role="tab"
            id={id + tab.key}
            aria-controls={id}
            aria-selected={tab.key === current}
            tabIndex={tab.key === current ? 0 : -1}
            h="touch"
            color="muted"
            fontWeight={600}
            borderBottom="3px solid transparent"
            cursor="pointer"
            _hover={{ color: 'ink' }}
            _selected={{ color: 'ink', borderColor: 'accent' }}
            onClick={() => onChange(tab.key)}
            onKeyDown={moveByArrow}
          >
            {tab.label}{' '}
            <Span
              ml={1}
              px={2}
              py="2px"
              bg="well"
              borderRadius="full"
              textStyle="fine"
              fontWeight={700}
            >
              {tab.count}
            </Span>
          </chakra.button>
        ))}
      </Flex>
      <Stack role="tabpanel" id={id} aria-labelledby={id + current} tabIndex={-1} outline="none">
        {children}
      </Stack>
    </>
  );
}
