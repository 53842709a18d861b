import { links } from '@tern/shared/domain';
import { Route, Routes, lazyComponent, useSwitch } from '@tern/shared/runtime';
import { LoadBoundary, NotFoundPage } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { FavoritesPage } from './favorites/favorites-page';
import { OutboxPage } from './outbox/outbox-page';
import { PreferencesPage } from './preferences/preferences-page';
import { ProfilePage } from './profile/profile-page';

const AlertsPage = lazyComponent(async () => (await import('./alerts/alerts-page')).AlertsPage);
const GroupListPage = lazyComponent(
  async () => (await import('./groups/list/group-list-page')).GroupListPage,
);
const GroupPage = lazyComponent(async () => (await import('./groups/detail/group-page')).GroupPage);
const CreateGroupPage = lazyComponent(
  async () => (await import('./groups/create/create-group-page')).CreateGroupPage,
);
const GroupSettingsPage = lazyComponent(
  async () => (await import('./groups/settings/settings-page')).GroupSettingsPage,
);
const MyGroupsPage = lazyComponent(
  async () => (await import('./members/my-groups-page')).MyGroupsPage,
);
const MyPlatformsPage = lazyComponent(
  async () => (await import('./platforms/my-platforms-page')).MyPlatformsPage,
);

const LAZY_PAGES = [
  { path: links.groups(), name: 'The list of groups', Page: GroupListPage },
  { path: `${links.groups()}/:id`, name: 'The group', Page: GroupPage },
  { path: links.newGroup(), name: 'The form', Page: CreateGroupPage },
  { path: links.createGroup(), name: 'The form', Page: CreateGroupPage },
  { path: `${links.myGroups()}/:id/settings`, name: 'The group', Page: GroupSettingsPage },
  { path: links.myGroups(), name: 'My Groups', Page: MyGroupsPage },
  { path: links.myPlatforms(), name: 'My Platforms', Page: MyPlatformsPage },
];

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
      {LAZY_PAGES.map(({ path, name, Page }) => (
        <Route
          key={path}
          path={path}
          element={
            <LoadBoundary key={path} name={name}>
              <Page />
            </LoadBoundary>
          }
        />
      ))}
      <Route path={links.outbox()} element={<OutboxPage />} />
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
