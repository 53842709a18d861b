import { Route, Routes } from '@tern/shared/runtime';
import { NotFoundPage } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { WorkspacePage } from './workspace-page';

export default function WorkspaceRoutes(): ReactElement {
  return (
    <Routes>
      <Route path="/workspace-beta" element={<WorkspacePage />} />
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
