import { links } from '@tern/shared/domain';
import { useBrand, useSite } from '@tern/shared/runtime';
import {
  ChartLine,
  Database,
  Heart,
  Map,
  RadioTower,
  Scale,
  ShieldCheck,
  SlidersHorizontal,
  Users,
  type LucideIcon,
} from 'lucide-react';

export interface MenuEntry {
  /** The route table's `menuKey` for which this is the current entry. */
  key: string;
  label: string;
  to: string;
  icon: LucideIcon;
  isBeta?: boolean;
}

export const MAP_ENTRY: MenuEntry = { key: 'map', label: 'Map', to: links.map(), icon: Map };

export const CONSOLE_ENTRIES: MenuEntry[] = [
  { key: 'data-console', label: 'Observing Platforms', to: links.console(), icon: RadioTower },
  { key: 'data-console-datasets', label: 'Datasets', to: links.datasets(), icon: Database },
  { key: 'data-console/groups', label: 'Groups', to: links.groups(), icon: Users },
];

export const SIDE_ENTRIES: MenuEntry[] = [
  ...CONSOLE_ENTRIES,
  {
    key: 'workspace-beta',
    label: 'Workspace',
    to: links.workspace(),
    icon: ChartLine,
    isBeta: true,
  },
];

export const PROFILE_ENTRIES: MenuEntry[] = [
  {
    key: 'profile/preferences',
    label: 'Preferences',
    to: links.preferences(),
    icon: SlidersHorizontal,
  },
];

/** Legal and Privacy Policy are the operator's own pages, and are listed once they are set. */
export function useAboutEntries(): MenuEntry[] {
  const { name, slug } = useBrand();
  const { legal, privacy } = useSite().links;

  return [
    { key: 'support', label: `Support ${name}`, to: links.support(slug), icon: Heart },
    ...(legal ? [{ key: 'legal', label: 'Legal', to: legal, icon: Scale }] : []),
    ...(privacy
      ? [{ key: 'privacy', label: 'Privacy Policy', to: privacy, icon: ShieldCheck }]
      : []),
  ];
}
