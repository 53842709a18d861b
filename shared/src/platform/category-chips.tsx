import { parameterGroupsQuery } from '@tern/shared/api';
import { useQuery } from '@tern/shared/runtime';
import type { Reading } from '@tern/shared/scene';
import { Button, Flex, type HTMLChakraProps } from '@tern/shared/ui';
import {
  Activity,
  BatteryMedium,
  CloudSun,
  Dna,
  Droplet,
  FlaskConical,
  Navigation,
  Thermometer,
  Waves,
  Wind,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';

const ICONS: Record<string, LucideIcon> = {
  water_temperature: Thermometer,
  wind: Wind,
  waves: Waves,
  air_quality: CloudSun,
  water_quality: FlaskConical,
  water_property: Droplet,
  currents: Navigation,
  omics: Dna,
  diagnostics: BatteryMedium,
};

/** The readings of one category. A category that none of them has filters nothing. */
export function inCategory(
  readings: readonly Reading[],
  groupName: string | null,
): readonly Reading[] {
  const chosen = readings.filter((reading) => reading.configuration.group_name === groupName);

  return chosen.length > 0 ? chosen : readings;
}

export interface CategoryChipsProps extends Omit<HTMLChakraProps<'div'>, 'onChange'> {
  readings: readonly Pick<Reading, 'configuration'>[];
  /** A group's name, or null for all. */
  value: string | null;
  onChange: (groupName: string | null) => void;
  /** Also offers the groups that the catalogue hides, such as Diagnostics. */
  offersHidden?: boolean;
}

/** One chip for each category among the readings. Pressing the chosen one clears the choice. */
export function CategoryChips({
  readings,
  value,
  onChange,
  offersHidden = false,
  ...rest
}: CategoryChipsProps): ReactElement | null {
  const { data: groups = [] } = useQuery(parameterGroupsQuery());
  const present = groups.filter(
    (group) =>
      (offersHidden || !group.hidden) &&
      readings.some((reading) => reading.configuration.group_name === group.group_name),
  );
  if (present.length === 0) return null;

  return (
    <Flex role="group" aria-label="Categories" gap={1.5} flexWrap="wrap" {...rest}>
      {present.map(({ group_name: name, display_name }) => {
        const Icon = ICONS[name] ?? Activity;

        return (
          <Button
            key={name}
            variant="chip"
            aria-pressed={name === value}
            onClick={() => onChange(name === value ? null : name)}
          >
            <Icon size={15} />
            {display_name.en}
          </Button>
        );
      })}
    </Flex>
  );
}
