import { ChoiceRow, SearchField, type QueryChange } from '@tern/shared/page';
import { bus, useIsMobile, useMediaQuery } from '@tern/shared/runtime';
import {
  Dropdown,
  Flex,
  Grid,
  Segmented,
  Span,
  VisuallyHidden,
  type DropdownProps,
} from '@tern/shared/ui';
import { LayoutGrid, List } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { ALL, FILTERS, SORTS, type FilterName, type ListState } from './filters';

const FITS_ONE_LINE = '(min-width: 1280px)';

const VIEWS = [
  {
    value: 'tiles',
    label: (
      <>
        <LayoutGrid size={18} />
        <VisuallyHidden>Tile view</VisuallyHidden>
      </>
    ),
  },
  {
    value: 'table',
    label: (
      <>
        <List size={18} />
        <VisuallyHidden>Table view</VisuallyHidden>
      </>
    ),
  },
] as const;

interface ToolbarProps {
  state: ListState;
  onChange: (change: QueryChange) => void;
}

function Menu({
  name,
  value,
  align,
  children,
}: {
  name: string;
  value: string;
  align: DropdownProps['align'];
  children: ReactNode;
}): ReactElement {
  return (
    <Dropdown
      align={align}
      w="full"
      maxW={{ xl: '260px' }}
      px={3}
      gap={1.5}
      label={
        <>
          <Span color="muted" fontWeight={500}>
            {name}
          </Span>{' '}
          <Span flex={1} textAlign="left" truncate>
            {value}
          </Span>
        </>
      }
    >
      <fieldset aria-label={name}>{children}</fieldset>
    </Dropdown>
  );
}

function Filter({
  name,
  align,
  state,
  onChange,
}: ToolbarProps & { name: FilterName; align?: DropdownProps['align'] }): ReactElement {
  const choices = Object.entries(FILTERS[name].choices);
  const chosen = state[name];
  const labels = choices.filter(([key]) => chosen.includes(key)).map(([, label]) => label);

  const choose = (keys: string[]): void => {
    onChange({ [name]: keys.join(',') || ALL });
    bus.emit('analytics:event', { name: 'filter', properties: { filter: name } });
  };
  const toggle = (key: string): void =>
    choose(chosen.includes(key) ? chosen.filter((other) => other !== key) : [...chosen, key]);

  return (
    <Menu name={FILTERS[name].label} value={labels.join(', ') || 'All'} align={align}>
      <ChoiceRow
        name={name}

        checked={chosen.length === 0}
        onChange={() => choose([])}
      >
        All
      </ChoiceRow>
      {choices.map(([key, label]) => (
        <ChoiceRow
          key={key}

          name={name}

          checked={chosen.includes(key)}
          onChange={() => toggle(key)}
        >
          {label}
        </ChoiceRow>
      ))}
    </Menu>
  );
}

export function Toolbar(props: ToolbarProps): ReactElement {
  const { state, onChange } = props;
  const isMobile = useIsMobile();
  const sortLabel = isMobile ? SORTS[state.sort].replace('Platform ', '') : SORTS[state.sort];

  const isOneLine = useMediaQuery(FITS_ONE_LINE);
  const views = (
    <Segmented
      label="View"
      options={VIEWS}
      value={state.view}
      onChange={(view) => onChange({ view: view === 'tiles' ? view : null })}
    />
  );

  return (
    <Grid
      gap={2}
      gridTemplateColumns={
        isOneLine
          ? 'minmax(140px, 260px) repeat(3, max-content) 1fr max-content'
          : { base: 'repeat(2, minmax(0, 1fr))', lg: 'repeat(4, minmax(0, 1fr))' }
      }
      css={isOneLine ? { '& > :nth-last-child(2)': { justifySelf: 'end' } } : undefined}
    >
      <Flex gap={2} gridColumn={isOneLine ? undefined : '1 / -1'}>
        <SearchField
          flex={1}
          label="Search by platform ID or name"
          placeholder={isMobile ? 'Platform ID or name' : undefined}
          value={state.search}
          onSearch={(search) => onChange({ search: search || null })}
        />
        {!isOneLine && views}
      </Flex>
      <Filter name="type" {...props} />
      <Filter name="lake" align="end" {...props} />
      <Filter name="status" {...props} />

      <Menu name="Sort" value={sortLabel} align="end">
        {Object.entries(SORTS).map(([sort, label]) => (
          <ChoiceRow
            key={sort}
            type="radio"
            name="sort"

            checked={sort === state.sort}
            onChange={() => onChange({ sort })}
          >
            {label}
          </ChoiceRow>
        ))}
      </Menu>
      {isOneLine && views}
    </Grid>
  );
}
