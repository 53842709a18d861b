import type { TagDefinition } from '@tern/shared/contract';
import { STATUS_LABELS } from '@tern/shared/domain';
import { StatusIcon } from '@tern/shared/platform';
import { useIsMobile } from '@tern/shared/runtime';
import type { Pin } from '@tern/shared/scene';
import { Fragment, type ReactElement } from 'react';
import { ForecastChoices } from '../overlays/forecast-choices';
import { FILTER_STATUSES } from '../view/map-state';
import { isChosen, isMovingTag, toggleTag, toggled, type Choices } from './choices';
import { LakeCards } from './lake-cards';
import { countWithTag, matchingPins } from './match';
import { PathsSwitch } from './paths-switch';
import { Chip, Chips, Section } from './section';
import type { Filters } from './use-filters';

interface SectionsProps {
  pins: readonly Pin[];
  filters: Filters;
}

function TagChips({
  tags,
  pins,
  filters,
}: SectionsProps & { tags: TagDefinition[] }): ReactElement[] {
  const { choices, context, apply } = filters;

  return tags.map((tag) => (
    <Fragment key={tag.key}>
      <Chip
        label={tag.label}
        count={countWithTag(pins, tag, choices, context)}
        isChosen={isChosen(tag, choices)}
        onToggle={() => apply(toggleTag(tag, choices))}
      />
      {isMovingTag(tag) && isChosen(tag, choices) && <PathsSwitch />}
    </Fragment>
  ));
}

const MEASURING = 'Platforms that measure any of these';

const TAG_SECTIONS = [
  { group: 'weather', title: 'Weather', hint: MEASURING },
  { group: 'water', title: 'Water Quality', hint: MEASURING },
  { group: 'org', title: 'Organizations', hint: 'Platforms that any of these own' },
] as const;

export function FilterSections({ pins, filters }: SectionsProps): ReactElement {
  const { choices, context, apply } = filters;
  const isMobile = useIsMobile();
  const owners = new Set(pins.map(({ platform }) => platform.organization_id));
  const count = (other: Partial<Choices>): number =>
    matchingPins(pins, { ...choices, ...other }, context).length;
  const tagsOf = (group: TagDefinition['group']): TagDefinition[] =>
    context.definitions.filter(
      (tag) =>
        tag.group === group &&
        (group !== 'org' || owners.has(Number(tag.key)) || isChosen(tag, choices)),
    );

  return (
    <>
      <Section title="Location">
        <LakeCards
          chosen={choices.lake}
          countOn={(lake) => count({ lake })}
          onChoose={(lake) => apply({ lake })}
        />
      </Section>

      <Section title="Observation Platforms">
        <Chips label="Status">
          {FILTER_STATUSES.map((status) => (
            <Chip
              key={status}
              label={STATUS_LABELS[status]}
              icon={<StatusIcon status={status} />}
              count={count({ statuses: [status] })}
              isChosen={choices.statuses.includes(status)}
              onToggle={() => apply({ statuses: toggled(choices.statuses, status) })}
            />
          ))}
        </Chips>
        <Chips label="Platform Type">
          <TagChips tags={tagsOf('platforms')} pins={pins} filters={filters} />
        </Chips>
      </Section>

      {isMobile && (
        <Section title="Forecast" hint="One overlay colors the water">
          <ForecastChoices />
        </Section>
      )}

      {TAG_SECTIONS.filter(({ group }) => tagsOf(group).length > 0).map(
        ({ group, title, hint }) => (
          <Section key={group} title={title} hint={hint}>
            <Chips>
              <TagChips tags={tagsOf(group)} pins={pins} filters={filters} />
            </Chips>
          </Section>
        ),
      )}
    </>
  );
}
