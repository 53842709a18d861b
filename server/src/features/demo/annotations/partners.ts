import type { Services } from '../../../infra/services';
import { savePartnerLogo } from '../../partners';
import { setPlatformPartners } from '../../platforms';
import { ORGANIZATIONS, type DemoOrganization } from '../fleet/organizations';
import type { Seeded } from '../seed';
import { drawLogo, type Emblem } from './emblem';

interface DemoPartner extends Emblem {
  name: string;
  supports: DemoOrganization[];
}

const { bloom, dune, erie, lights, northShore, ontario, openWater, sweetwater } = ORGANIZATIONS;

const PARTNERS: DemoPartner[] = [
  {
    name: 'Three Waves Foundation',
    color: '#0B5C8A',
    emblem: [16, 24, 32].map((y) => `M10 ${y}q3.5-4 7 0t7 0 7 0 7 0`).join(''),
    supports: [dune, openWater, erie, sweetwater],
  },
  {
    name: 'Spinnaker Harbor Fund',
    color: '#B2401A',
    emblem: 'M23 10v20H12ZM28 15l8 15h-8ZM12 35q12 6 24 0',
    supports: [dune, lights, ontario],
  },
  {
    name: 'Clear Drop Water Trust',
    color: '#1B8A6B',
    emblem: 'M24 9c5 8 10 12 10 19a10 10 0 0 1-20 0c0-7 5-11 10-19ZM19.5 29a5 5 0 0 0 4.5 4',
    supports: [erie, bloom, northShore],
  },
];

const logos = new Map<DemoPartner, Buffer>();

/** Names the invented partners that support the platform's owner. */
export async function addPartners(services: Services, { member, platform }: Seeded): Promise<void> {
  const partners = [];

  for (const partner of PARTNERS.filter(({ supports }) => supports.includes(member.owner))) {
    const logo = logos.get(partner) ?? (await drawLogo(partner));

    logos.set(partner, logo);
    partners.push({ name: partner.name, logoPath: await savePartnerLogo(services.blobs, logo) });
  }
  if (partners.length > 0) await setPlatformPartners(services, platform.platform_id, partners);
}
