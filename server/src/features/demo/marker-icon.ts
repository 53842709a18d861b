import type { Services } from '../../infra/services';
import { listMarkerIcons, setMarkerIcon } from '../fleet';
import { ORGANIZATIONS } from './fleet/organizations';
import { ensureOwner } from './seed';

const SAILBOAT = `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64">
  <rect width="64" height="64" fill="#0B5C8A"/>
  <path d="M34 8v32h19ZM30 16v24H14Z" fill="#FFFFFF"/>
  <path d="M12 44h41l-8 9H20Z" fill="#F5C451"/>
</svg>`;

/** One of the demo's groups has an icon of its own on the map. */
export async function seedMarkerIcon(services: Services): Promise<void> {
  const organizationId = await ensureOwner(services, ORGANIZATIONS.dune);
  if ((await listMarkerIcons(services.blobs)).has(organizationId)) return;

  const { default: sharp } = await import('sharp');

  await setMarkerIcon(
    services,
    organizationId,
    await sharp(Buffer.from(SAILBOAT)).png().toBuffer(),
  );
}
