import type { AdminSection } from '@tern/shared/domain';
import { lazyComponent } from '@tern/shared/runtime';
import type { ComponentType } from 'react';

export interface Section {
  key: AdminSection;
  label: string;
  Content: ComponentType;
}

// prettier-ignore
export const SECTIONS: Section[] = [
  { key: 'verifications', label: 'Verification', Content: lazyComponent(async () => (await import('./verifications/verifications-section')).VerificationsSection) },
  { key: 'announcements', label: 'Announcements', Content: lazyComponent(async () => (await import('./announcements/announcements-section')).AnnouncementsSection) },
  { key: 'users', label: 'Users', Content: lazyComponent(async () => (await import('./users/users-section')).UsersSection) },
  { key: 'feeds', label: 'Feeds', Content: lazyComponent(async () => (await import('./feeds/feeds-section')).FeedsSection) },
  { key: 'stations', label: 'Stations', Content: lazyComponent(async () => (await import('./stations/stations-section')).StationsSection) },
  { key: 'businesses', label: 'Businesses', Content: lazyComponent(async () => (await import('./businesses/businesses-section')).BusinessesSection) },
  { key: 'ice', label: 'Ice Reports', Content: lazyComponent(async () => (await import('../ice/ice-admin')).IceAdmin) },
  { key: 'log', label: 'Change Log', Content: lazyComponent(async () => (await import('./log/log-section')).LogSection) },
];
