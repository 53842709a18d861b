import type { PlatformType, Switch } from '@tern/shared/domain';

/** One choice among the map's filters. A platform matches when it meets every rule that is set. */
export interface TagDefinition {
  /** With `key`, its form in the map's address: `tags=group:key`. Favorites have `favorites=1`. */
  group: 'platforms' | 'weather' | 'org' | 'water' | 'overlay' | 'favorites';
  key: string;
  label: string;
  /** It is offered only while this switch of the brand is on. */
  switch?: Switch;
  /** The platform is of one of these types. */
  platform_types?: PlatformType[];
  /** The platform measures one of these. */
  standard_names?: string[];
  /** This group owns the platform. */
  organization_id?: number;
  /** The platform is one of the viewer's favorites. */
  is_favorite?: true;
}

/** `/data/{name}.json` holds a list of tag definitions. */
export type TagFile = 'favorites' | 'platforms' | 'weather';
