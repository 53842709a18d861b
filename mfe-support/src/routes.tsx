import { links } from '@tern/shared/domain';
import { Route, Routes, useBrand } from '@tern/shared/runtime';
import { NotFoundPage } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { DonationPage } from './donation/donation-page';
import { LegalPage } from './notices/legal-page';
import { PrivacyPage } from './notices/privacy-page';

export default function SupportRoutes(): ReactElement {
  return (
    <Routes>
      <Route path={links.support(useBrand().slug)} element={<DonationPage />} />
      <Route path={links.legal()} element={<LegalPage />} />
      <Route path={links.privacy()} element={<PrivacyPage />} />
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
