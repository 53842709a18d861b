import { id, idParam, idPath, partnerFields } from '@tern/shared/contract';
import { z } from 'zod';
import type { App } from '../../infra/http';
import { readImageUpload, toFitted } from '../../infra/images';
import type { Services } from '../../infra/services';
import { savePartnerLogo } from '../partners';
import { getDataset } from '../platforms';
import { addPartner, changePartner, getPartner } from './partners';
import { DONE, forAdmins as config, tags } from './route-parts';

const PARTNER = '/v1/obs-datasets/:id/partners/:partnerId';
const LOGO_SIDE_PX = 320;

const ofPartner = { tags, params: idPath.extend({ partnerId: idParam }), response: DONE };
const saved = z.object({ partner_id: id });

export function addPartnerRoutes(api: App, services: Services): void {
  const { db } = services;

  api.post(
    '/v1/obs-datasets/:id/partners',
    {
      config,
      schema: {
        tags,
        summary: 'Add a partner',
        params: idPath,
        body: partnerFields,
        response: { 201: saved },
      },
    },
    async ({ params, body, viewer }, reply) => {
      const { platform_id } = await getDataset(db, viewer, params.id);

      return reply.code(201).send(await addPartner(services, platform_id, body));
    },
  );

  api.put(
    PARTNER,
    {
      config,
      schema: {
        ...ofPartner,
        summary: 'Change a partner',
        body: partnerFields,
        response: { 200: saved },
      },
    },
    async ({ params, body }) => {
      await changePartner(services, await getPartner(db, params), body);
      return { partner_id: params.partnerId };
    },
  );

  api.delete(
    PARTNER,
    { config, schema: { ...ofPartner, summary: 'Remove a partner' } },
    async ({ params }, reply) => {
      await changePartner(services, await getPartner(db, params), null);
      return reply.code(204).send();
    },
  );
}

export function addLogoRoutes(api: App, services: Services): void {
  const { blobs, db, settings } = services;
  const description = 'The body is a JPEG, PNG, WebP, GIF or AVIF file.';

  api.put(
    `${PARTNER}/logo`,
    { config, schema: { ...ofPartner, summary: "Set a partner's logo", description } },
    async ({ params, raw }, reply) => {
      const upload = await readImageUpload(raw, settings.maxImageBytes);
      const logo = await toFitted(upload, LOGO_SIDE_PX, settings.maxImagePixels);
      const partner = await getPartner(db, params);

      await changePartner(services, partner, { logo_path: await savePartnerLogo(blobs, logo) });
      return reply.code(204).send();
    },
  );

  api.delete(
    `${PARTNER}/logo`,
    { config, schema: { ...ofPartner, summary: "Remove a partner's logo" } },
    async ({ params }, reply) => {
      await changePartner(services, await getPartner(db, params), { logo_path: null });
      return reply.code(204).send();
    },
  );
}
