import type { Entry } from './entry';
import { CURRENTS, WAVES } from './motion';
import { OMICS } from './omics';
import { DIAGNOSTICS, WATER_PROPERTIES, WATER_TEMPERATURE } from './water';
import { WATER_QUALITY } from './water-quality';
import { AIR, WIND } from './weather';

export interface Group {
  name: string;
  label: string;
  icon: string;
  colors: readonly [selected: string, unselected: string];
  entries: Entry[];
  /** Its sensors hang in the water, so their readings have a depth. */
  submerged?: boolean;
  hidden?: boolean;
}

export const GROUPS: Group[] = [
  {
    name: 'water_temperature',
    label: 'Water temp',
    icon: 'thermometer',
    colors: ['#0B5C8A', '#E4EFF4'],
    entries: WATER_TEMPERATURE,
    submerged: true,
  },
  { name: 'wind', label: 'Wind', icon: 'wind', colors: ['#6A429B', '#F5EEF8'], entries: WIND },
  { name: 'waves', label: 'Waves', icon: 'waves', colors: ['#244C96', '#E6ECF7'], entries: WAVES },
  {
    name: 'air_quality',
    label: 'Air',
    icon: 'cloud-sun',
    colors: ['#7A5A00', '#FAF2DA'],
    entries: AIR,
  },
  {
    name: 'currents',
    label: 'Currents',
    icon: 'navigation',
    colors: ['#1C6684', '#E2F2F1'],
    entries: CURRENTS,
    submerged: true,
  },
  {
    name: 'water_quality',
    label: 'Water quality',
    icon: 'flask-conical',
    colors: ['#0A6656', '#E1F0E9'],
    entries: WATER_QUALITY,
    submerged: true,
  },
  {
    name: 'water_property',
    label: 'Water properties',
    icon: 'droplets',
    colors: ['#2F6BA5', '#E3F1F5'],
    entries: WATER_PROPERTIES,
    submerged: true,
  },
  {
    name: 'omics',
    label: '’Omics',
    icon: 'dna',
    colors: ['#A8326B', '#FAE9F1'],
    entries: OMICS,
    submerged: true,
  },
  {
    name: 'diagnostics',
    label: 'Diagnostics',
    icon: 'battery-medium',
    colors: ['#55626B', '#ECEEEF'],
    entries: DIAGNOSTICS,
    hidden: true,
  },
];
