import { addBusiness } from '../../features/featured-businesses';
import { giveStation } from '../../features/feeds/given-stations';
import type { Audience } from './roles';
import { groupId, picture, thing } from './scene';
import type { Call } from './table';

const BUSINESS = { name: 'Marina', details: 'Slips and fuel' };

const businessId = thing(async ({ t }) => (await addBusiness(t.services, BUSINESS)).business_id);
const newGroupId = thing(({ t }) => t.addGroup({ verified: false }));

const stationId = thing(async (scene) => {
  const { platform_id } = await scene.t.addPlatform({ source: 'ndbc' });

  await giveStation(scene.t.services, platform_id, await groupId(scene));
  return platform_id;
});

// prettier-ignore
export const ADMINISTRATION: Record<string, Audience | [Audience, Call]> = {
  'GET /v1/verifications':                    'site admins',
  'PUT /v1/organizations/{id}/verification':  ['site admins', { id: newGroupId, body: { decision: 'verified' } }],
  'GET /v1/accounts/search':                  'site admins',
  'GET /v1/change-log':                       'site admins',
  'GET /v1/feeds/stations':                   'site admins',
  'PUT /v1/feeds/stations/{id}/owner':        ['site admins', { id: stationId, body: { organization_id: groupId } }],
  'DELETE /v1/feeds/stations/{id}/owner':     ['site admins', { id: stationId }],
  'GET /v1/featured-businesses':              'anyone',
  'GET /v1/featured-businesses/all':          'site admins',
  'POST /v1/featured-businesses':             ['site admins', { body: BUSINESS }],
  'PUT /v1/featured-businesses/{id}':         ['site admins', { id: businessId, body: BUSINESS }],
  'DELETE /v1/featured-businesses/{id}':      ['site admins', { id: businessId }],
  'PUT /v1/featured-businesses/{id}/logo':    ['site admins', { id: businessId, body: picture }],
  'DELETE /v1/featured-businesses/{id}/logo': ['site admins', { id: businessId }],
};
