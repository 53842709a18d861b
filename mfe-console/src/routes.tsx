import { ShareArrival } from '@tern/shared/platform';
import { Route, Routes } from '@tern/shared/runtime';
import { NotFoundPage } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { CompareRoute } from './compare/compare-route';
import { DatasetPage } from './datasets/dataset-page';
import { DatasetsPage } from './datasets/datasets-page';
import { ListPage } from './list/list-page';
import { ParameterRoute } from './parameter/parameter-route';
import { PlatformPage } from './platform/platform-page';
import { SamplingRoute } from './sampling/sampling-route';
import { SearchPage } from './search/search-page';

export default function ConsoleRoutes(): ReactElement {
  return (
    <>
      <Routes>
        <Route path="/data-console" element={<ListPage />} />
        <Route path="/data-console/:id" element={<PlatformPage />} />
        <Route path="/data-console/:id/parameter/:parameterId" element={<ParameterRoute />} />
        <Route path="/data-console/platforms/:platformId" element={<SamplingRoute />} />
        <Route path="/data-console/platforms/:platformId/:id" element={<SamplingRoute />} />
        <Route
          path="/data-console/platforms/:platformId/:id/historical"
          element={<SamplingRoute />}
        />
        <Route
          path="/data-console/platforms/:platformId/:id/parameter/:parameterId"
          element={<ParameterRoute />}
        />
        <Route path="/data-console-compare" element={<CompareRoute />} />
        <Route path="/data-console-datasets" element={<DatasetsPage />} />
        <Route path="/data-console-datasets/:id" element={<DatasetPage />} />
        <Route path="/search" element={<SearchPage />} />
        <Route path="*" element={<NotFoundPage />} />
      </Routes>
      <ShareArrival />
    </>
  );
}
