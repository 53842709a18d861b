import type { SavedViewFields, TagDefinition } from '@tern/shared/contract';
import { formatCoords, type Camera } from '@tern/shared/scene';
import type OlMap from 'ol/Map';
import { activeTags, isChosen, lakeLabel, type Choices } from '../filters/choices';
import type { Overlay } from '../view/map-state';
import { withParameters } from '../view/map-url';
import { cameraOf } from '../view/movement';

export interface ViewChoices {
  choices: Choices;
  overlay: Overlay | null;
  definitions: readonly TagDefinition[];
}

/** What belongs to a moment and not to a view: the open platform, the forecast hour, a share. */
const PASSING = ['platform', 'favorite_platform', 'editing', 'view', 'share', 'time'];

const NAME_LENGTH = 60;
const SUMMARY_LENGTH = 300;

function shortened(text: string, length: number): string {
  // A cut must not leave half of a character that takes two code units.
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`;
}

/** The map as it stands, with a name to start from. */
export function viewFields(search: string, camera: Camera, view: ViewChoices): SavedViewFields {
  const { choices, overlay, definitions } = view;
  const address = withParameters(search, {
    ...Object.fromEntries(PASSING.map((name) => [name, null])),
    coords: formatCoords(camera),
  });

  const filters = [
    lakeLabel(choices.lake),
    ...definitions
      .filter((tag) => tag.is_favorite && isChosen(tag, choices))
      .map(({ label }) => label),
    ...activeTags(definitions, { ...choices, lake: 'all' }).map(({ label }) => label),
  ];
  const overlays = definitions
    .filter(({ group, key }) => group === 'overlay' && key === overlay)
    .map(({ label }) => `${label} overlay`);

  return {
    name: shortened(filters.join(', '), NAME_LENGTH),
    query: address.slice(address.indexOf('?') + 1),
    summary: shortened([...filters, ...overlays].join(' · '), SUMMARY_LENGTH),
  };
}

export function currentView(map: OlMap, view: ViewChoices): SavedViewFields {
  return viewFields(location.search, cameraOf(map), view);
}
