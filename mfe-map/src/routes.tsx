import { Route, Routes } from '@tern/shared/runtime';
import { NotFoundPage } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { MapScreen } from './screen/map-screen';

export default function MapRoutes(): ReactElement {
  return (
    <Routes>
      <Route path="/map" element={<MapScreen isLanding={false} />} />
      <Route path="/landing" element={<MapScreen isLanding />} />
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
