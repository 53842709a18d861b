import { Route, Routes } from '@tern/shared/runtime';
import { NotFoundPage } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { ConsoleRoute } from './console/console-route';
import { AdminPage } from './admin/admin-page';
import { ContributeRoute } from './contribute/contribute-route';
import { IceRoute } from './ice/ice-route';

export default function ManageRoutes(): ReactElement {
  return (
    <Routes>
      <Route path="/admin/:section?" element={<AdminPage />} />
      <Route path="/data-console/manage/:id/:tab?/:parameterId?" element={<ConsoleRoute />} />
      <Route path="/data-console/manage/new" element={<ContributeRoute form="platform" />} />
      <Route path="/data-console-datasets/new" element={<ContributeRoute form="publish" />} />
      <Route path="/data-console-datasets/:id/edit" element={<ContributeRoute form="edit" />} />
      <Route path="/add-ice-thickness" element={<IceRoute />} />
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
