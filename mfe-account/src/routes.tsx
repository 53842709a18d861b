import { Route, Routes } from '@tern/shared/runtime';
import { NotFoundPage } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { PreferencesPage } from './preferences/preferences-page';

export default function AccountRoutes(): ReactElement {
  return (
    <Routes>
      <Route path="/profile/preferences" element={<PreferencesPage />} />
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
