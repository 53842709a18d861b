import { useUser } from '@tern/shared/api';
import { links } from '@tern/shared/domain';
import { useBrand, useSite } from '@tern/shared/runtime';
import {
  Bell,
  ChartLine,
  Database,
  Heart,
  Map,
  MessageSquare,
  RadioTower,
  Scale,
  ShieldCheck,
  SlidersHorizontal,
  Star,
  UserRound,
  Users,
  Wrench,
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

/** The profile's pages that the brand offers, and that this person can open. */
export function useProfileEntries(): MenuEntry[] {
  const { switches } = useBrand();
  const user = useUser();

  // prettier-ignore
  const rows: [isOffered: boolean | undefined, entry: MenuEntry][] = [
    [user && switches.userProfile, { key: 'profile', label: 'Profile', to: links.profile(), icon: UserRound }],
    [user && (switches.userAlerts || switches.notifications), { key: 'profile/alerts', label: 'Notifications & Alerts', to: links.alerts(), icon: Bell }],
    [user && switches.favorites, { key: 'profile/favorites', label: 'My Favorites', to: links.favorites(), icon: Star }],
    [user && switches.userPlatforms, { key: 'profile/platforms', label: 'My Platforms', to: links.myPlatforms(), icon: RadioTower }],
    [Boolean(user), { key: 'profile/groups', label: 'My Groups', to: links.myGroups(), icon: Users }],
    [switches.userPreferences, { key: 'profile/preferences', label: 'Preferences', to: links.preferences(), icon: SlidersHorizontal }],
    [user?.role === 'admin', { key: 'admin', label: 'Site Admin', to: links.admin(), icon: Wrench }],
  ];

  return rows.flatMap(([isOffered, entry]) => (isOffered ? [entry] : []));
}

/** Legal and Privacy Policy are the operator's own pages, where those are set. */
export function useAboutEntries(): MenuEntry[] {
  const { name, slug } = useBrand();
  const { legal, privacy, feedback } = useSite().links;

  return [
    { key: 'support', label: `Support ${name}`, to: links.support(slug), icon: Heart },
    { key: 'legal', label: 'Legal', to: legal ?? links.legal(), icon: Scale },
    { key: 'privacy', label: 'Privacy Policy', to: privacy ?? links.privacy(), icon: ShieldCheck },
    ...(feedback
      ? [{ key: 'feedback', label: 'Send Feedback', to: feedback, icon: MessageSquare }]
      : []),
  ];
}
