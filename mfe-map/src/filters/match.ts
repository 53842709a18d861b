import type { TagDefinition } from '@tern/shared/contract';
import type { Pin } from '@tern/shared/scene';
import { isChosen, toggleTag, type Choices } from './choices';

/** The standard names that each platform measures, by obs dataset id. */
export type Measured = ReadonlyMap<number, ReadonlySet<string>>;

export interface TagContext {
  definitions: readonly TagDefinition[];
  measured: Measured;
}

function hasTag({ platform, favorite }: Pin, tag: TagDefinition, measured: Measured): boolean {
  const names = measured.get(platform.obs_dataset_id);

  return (
    (tag.platform_types?.includes(platform.platform_type) ?? true) &&
    (tag.standard_names?.some((name) => names?.has(name)) ?? true) &&
    (tag.organization_id ?? platform.organization_id) === platform.organization_id &&
    (!tag.is_favorite || favorite !== undefined)
  );
}

/** Those that match any one choice of every group in use. A tag with no definition is ignored. */
export function matchingPins(
  pins: readonly Pin[],
  choices: Choices,
  { definitions, measured }: TagContext,
): Pin[] {
  const { lake, statuses } = choices;
  const chosen = definitions.filter((tag) => isChosen(tag, choices));
  const groups = [...new Set(chosen.map(({ group }) => group))].map((group) =>
    chosen.filter((tag) => tag.group === group),
  );

  return pins.filter(
    (pin) =>
      (lake === 'all' || pin.platform.body_of_water === lake) &&
      (statuses.length === 0 || statuses.includes(pin.status)) &&
      groups.every((tags) => tags.some((tag) => hasTag(pin, tag, measured))),
  );
}

/** How many would match with this tag as the only choice of its group. */
export function countWithTag(
  pins: readonly Pin[],
  tag: TagDefinition,
  choices: Choices,
  context: TagContext,
): number {
  const without = { ...choices, tags: { ...choices.tags, [tag.group]: [] } };
  const { tags = without.tags } = toggleTag(tag, without);

  return matchingPins(pins, { ...choices, tags }, context).length;
}
