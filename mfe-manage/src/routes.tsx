import { Route, Routes } from '@tern/shared/runtime';
import { NotFoundPage } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { ConsoleRoute } from './console/console-route';
import { AdminPage } from './admin/admin-page';
import { IceRoute } from './ice/ice-route';

export default function ManageRoutes(): ReactElement {
  return (
    <Routes>
      <Route path="/admin/:section?" element={<AdminPage />} />
      <Route path="/data-console/manage/:id/:tab?/:parameterId?" element={<ConsoleRoute />} />
      <Route path="/add-ice-thickness" element={<IceRoute />} />
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
