import { Route, Routes } from '@tern/shared/runtime';
import { NotFoundPage } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { GroupListPage } from './groups/group-list-page';
import { GroupPage } from './groups/group-page';
import { PreferencesPage } from './preferences/preferences-page';

export default function AccountRoutes(): ReactElement {
  return (
    <Routes>
      <Route path="/profile/preferences" element={<PreferencesPage />} />
      <Route path="/data-console/groups" element={<GroupListPage />} />
      <Route path="/data-console/groups/:id" element={<GroupPage />} />
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
