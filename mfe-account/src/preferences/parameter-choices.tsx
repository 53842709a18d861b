import { parameterConfigurationsQuery, parameterGroupsQuery } from '@tern/shared/api';
import { matchesSearch } from '@tern/shared/domain';
import { SearchField } from '@tern/shared/page';
import { CategoryChips } from '@tern/shared/platform';
import { useQuery, useSearchParams } from '@tern/shared/runtime';
import { EmptyState, Text } from '@tern/shared/ui';
import { SearchX } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Waiting } from '../waiting';
import { ParameterGroup } from './parameter-group';

/** The catalogue leads with what most people come for. The other groups start closed. */
const OPEN_GROUPS = 2;

/** Every parameter's unit and pin, by group. The address's `parameter` names one to go to. */
export function ParameterChoices(): ReactElement {
  const configurations = useQuery(parameterConfigurationsQuery());
  const groups = useQuery(parameterGroupsQuery());
  const [query] = useSearchParams();
  const [wanted, setWanted] = useState(query.get('parameter'));
  const [category, setCategory] = useState<string | null>(null);
  const [search, setSearch] = useState('');

  if (!configurations.data || !groups.data) {
    return (
      <Waiting what="The parameters" query={configurations.data ? groups : configurations} isBare />
    );
  }

  // A meta reading describes its parent, and has no tile of its own.
  const offered = configurations.data.filter((one) => !one.parent_standard_name);
  const sections = groups.data
    .filter(({ group_name }) => category === null || group_name === category)
    .map(({ group_name, display_name }) => ({
      title: display_name.en,
      rows: offered.filter(
        (one) =>
          one.group_name === group_name &&
          matchesSearch(search, [one.display_name.en, one.standard_name]),
      ),
    }))
    .filter(({ rows }) => rows.length > 0);
  const isFiltered = category !== null || search.trim() !== '';

  return (
    <>
      {/* Once the list is filtered, the wanted row must not take the focus again on its return. */}
      <SearchField
        label="Search parameters"
        maxW={{ md: '320px' }}
        value={search}
        onSearch={(text) => {
          setSearch(text);
          setWanted(null);
        }}
      />
      <CategoryChips
        readings={offered.map((configuration) => ({ configuration }))}
        offersHidden
        value={category}
        onChange={(name) => {
          setCategory(name);
          setWanted(null);
        }}
      />

      {sections.length === 0 && (
        <EmptyState role="status" icon={<SearchX />} title="No results">
          <Text color="muted">No parameter{category && ' in this category'} has that name.</Text>
        </EmptyState>
      )}
      {sections.map(({ title, rows }, index) => (
        <ParameterGroup
          // A group that was closed by hand must open for a filter.
          key={`${title} ${isFiltered}`}
          title={title}
          configurations={rows}
          wanted={wanted}
          startsOpen={isFiltered || index < OPEN_GROUPS}
        />
      ))}
    </>
  );
}
