import { links } from '@tern/shared/domain';
import { Route, Routes, lazyComponent, useSwitch } from '@tern/shared/runtime';
import { LoadBoundary, NotFoundPage } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { FavoritesPage } from './favorites/favorites-page';
import { GroupListPage } from './groups/group-list-page';
import { GroupPage } from './groups/group-page';
import { OutboxPage } from './outbox/outbox-page';
import { PreferencesPage } from './preferences/preferences-page';
import { ProfilePage } from './profile/profile-page';

const AlertsPage = lazyComponent(async () => (await import('./alerts/alerts-page')).AlertsPage);
const MyGroupsPage = lazyComponent(
  async () => (await import('./members/my-groups-page')).MyGroupsPage,
);
const MyPlatformsPage = lazyComponent(
  async () => (await import('./platforms/my-platforms-page')).MyPlatformsPage,
);

export default function AccountRoutes(): ReactElement {
  const hasProfile = useSwitch('userProfile');
  const hasFavorites = useSwitch('favorites');
  const hasPreferences = useSwitch('userPreferences');
  const hasAlerts = useSwitch('userAlerts');
  const hasNotifications = useSwitch('notifications');

  return (
    <Routes>
      {hasProfile && <Route path={links.profile()} element={<ProfilePage />} />}
      {hasFavorites && <Route path={links.favorites()} element={<FavoritesPage />} />}
      {hasPreferences && <Route path={links.preferences()} element={<PreferencesPage />} />}
      {(hasAlerts || hasNotifications) && (
        <Route
          path={links.alerts()}
          element={
            <LoadBoundary name="The alerts page">
              <AlertsPage />
            </LoadBoundary>
          }
        />
      )}
      <Route path={links.groups()} element={<GroupListPage />} />
      <Route path={`${links.groups()}/:id`} element={<GroupPage />} />
      <Route
        path={links.myGroups()}
        element={
          <LoadBoundary name="My Groups">
            <MyGroupsPage />
          </LoadBoundary>
        }
      />
      <Route
        path={links.myPlatforms()}
        element={
          <LoadBoundary name="My Platforms">
            <MyPlatformsPage />
          </LoadBoundary>
        }
      />
      <Route path={links.outbox()} element={<OutboxPage />} />
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
