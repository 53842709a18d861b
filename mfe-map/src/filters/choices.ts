import type { TagDefinition } from '@tern/shared/contract';
import { STATUS_LABELS, waterName, type GreatLake } from '@tern/shared/domain';
import type { MapState } from '../view/map-state';

/** The part of the map's state that narrows the platforms, with the brand's own lake filled in. */
export interface Choices extends Pick<MapState, 'statuses' | 'tags' | 'favoritesOnly'> {
  lake: GreatLake | 'all';
}

export type Change = Partial<MapState>;

export const NO_CHOICES: Choices = {
  lake: 'all',
  statuses: [],
  tags: { platforms: [], weather: [], org: [], water: [] },
  favoritesOnly: false,
};

export function toggled<Item>(list: readonly Item[], item: Item): Item[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

export function isChosen({ group, key }: TagDefinition, choices: Choices): boolean {
  if (group === 'favorites') return choices.favoritesOnly;
  return group !== 'overlay' && choices.tags[group].includes(key);
}

export function isMovingTag({ group, key }: TagDefinition): boolean {
  return group === 'platforms' && key === 'moving';
}

/** Choosing a weather tag clears the organisation tags, and the reverse. */
export function toggleTag(tag: TagDefinition, choices: Choices): Change {
  const { group, key } = tag;
  const wasChosen = isChosen(tag, choices);

  if (group === 'overlay') return {};
  if (group === 'favorites') return { favoritesOnly: !wasChosen };

  const tags = { ...choices.tags, [group]: toggled(choices.tags[group], key) };

  if (!wasChosen && group === 'weather') tags.org = [];
  if (!wasChosen && group === 'org') tags.weather = [];

  // The Paths switch goes with its tag, and must not leave the paths hidden.
  return wasChosen && isMovingTag(tag) ? { tags, showsPaths: true } : { tags };
}

/** A choice in force, as the row of tags shows it. */
export interface ActiveTag {
  id: string;
  label: string;
  removal: Change;
  hasPathsSwitch?: boolean;
}

export function activeTags(definitions: readonly TagDefinition[], choices: Choices): ActiveTag[] {
  const { lake, statuses } = choices;
  const active: ActiveTag[] = [
    ...definitions
      .filter((tag) => tag.group !== 'favorites' && isChosen(tag, choices))
      .map((tag) => ({
        id: `${tag.group}:${tag.key}`,
        label: tag.label,
        removal: toggleTag(tag, choices),
        hasPathsSwitch: isMovingTag(tag),
      })),
    ...statuses.map((status) => ({
      id: status,
      label: STATUS_LABELS[status],
      removal: { statuses: toggled(statuses, status) },
    })),
  ];

  if (lake !== 'all') active.push({ id: lake, label: lakeLabel(lake), removal: { lake: 'all' } });
  return active;
}

export function lakeLabel(lake: Choices['lake']): string {
  return lake === 'all' ? 'All lakes' : waterName(lake);
}
