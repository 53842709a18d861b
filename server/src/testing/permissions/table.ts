import { GROUP_PERMISSIONS } from './groups';
import { ICE_PERMISSIONS } from './ice';
import { MANAGEMENT } from './management';
import { MEMBERSHIP_PERMISSIONS } from './memberships';
import { PARAMETERS } from './parameters';
import { ADMINISTRATION } from './administration';
import type { Audience } from './roles';
import {
  alertBody,
  alertId,
  ANNOUNCEMENT,
  announcementId,
  dataFile,
  datasetId,
  favoriteId,
  groupId,
  importId,
  ingestKeyId,
  logoPath,
  newEmail,
  newName,
  markerIconFile,
  ownerId,
  parameterId,
  picture,
  pictureFile,
  platformId,
  publishedId,
  readings,
  savedViewId,
  VIEW,
} from './scene';

/** A call that works. Any function in it is a thing from `scene.ts`. Other keys fill the path. */
export interface Call {
  query?: object;
  body?: unknown;
  /** What someone who is let in gets, where that is not a success. */
  status?: number;
  [pathParameter: string]: unknown;
}

const range = { query: { obsDatasetId: datasetId, startDate: '2024-01-01' } };
const publishedFile = { id: publishedId, query: { filename: 'a.csv' } };
const newPlatform = {
  organization_id: groupId,
  org_platform_id: newName,
  platform_name: 'Pier',
  platform_type: 'moored_buoy',
  latitude: 43,
  longitude: -87,
};

/** Who may call each route under /api. */
// prettier-ignore
export const PERMISSIONS: Record<string, Audience | [Audience, Call]> = {
  ...ADMINISTRATION,
  ...MANAGEMENT,
  ...PARAMETERS,
  ...ICE_PERMISSIONS,
  ...GROUP_PERMISSIONS,
  // Anyone reads public platforms, parameters and groups.
  'GET /v1/platform-markers':                 'anyone',
  'GET /v1/obs-datasets':                     'anyone',
  'GET /v1/obs-datasets.geojson':             'anyone',
  'GET /v1/obs-dataset-summaries':            'anyone',
  'GET /v1/obs-datasets/{id}/metadata':       ['anyone', { id: datasetId }],
  'GET /v1/platforms/{id}/events':            ['anyone', { id: platformId }],
  'GET /v1/organizations':                    'anyone',
  'GET /v1/parameter-configurations':         'anyone',
  'GET /v1/parameter-configurations/groups':  'anyone',
  'GET /v1/parameters':                       'anyone',
  'GET /v1/parameters/{id}/messages':         ['anyone', { id: parameterId }],
  'GET /v1/parameter-messages':               ['anyone', { query: { platformId } }],
  'GET /v1/partners/images/{s3_path}':        ['anyone', { s3_path: logoPath }],
  'GET /v1/obs':                              ['anyone', range],
  'GET /v2/obs':                              ['anyone', range],
  'GET /v2/obs-summary':                      ['anyone', range],
  'GET /v2/obs-rose':                         ['anyone', { query: { ...range.query, speedId: parameterId, directionId: 999_999 } }],
  'GET /v2/obs-grid':                         ['anyone', { query: { ...range.query, parameterIds: parameterId } }],
  'GET /v2/obs-years':                        ['anyone', { query: { ...range.query, parameterId, endDate: '2024-01-07' } }],
  'GET /v1/obs-datasets/{id}/obs.csv':        ['anyone', { id: datasetId }],
  'GET /v2/obs-latest':                       'anyone',
  'GET /v1/obs-datasets-latest':              ['anyone', { query: { includeObservations: true } }],
  'GET /v1/omics-sites':                      'anyone',
  'GET /v1/obs-datasets/{id}/samples':        ['anyone', { id: datasetId }],
  'GET /v1/obs-dataset-trajectories.geojson': 'anyone',
  'GET /v1/qartod-configuration':             ['anyone', { query: { platformId } }],
  'GET /v1/obs-with-qartod':                  ['anyone', { query: { parameterId, timestamp: 0 } }],
  'GET /v1/platforms/{id}/qartod-overrides':  ['anyone', { id: platformId }],
  'GET /v1/live':                             'anyone',
  'GET /v1/feeds':                            'anyone',
  'GET /v1/weather':                          ['anyone', { query: { latitude: 43, longitude: -87 } }],
  'GET /v1/platforms/{id}/weather':           ['anyone', { id: platformId }],
  'GET /v1/datasets':                         'anyone',
  'GET /v1/datasets/{id}':                    ['anyone', { id: publishedId }],
  'GET /v1/datasets/{id}/files':              ['anyone', publishedFile],
  'GET /rest/metadata/item/{id}':             ['anyone', { id: publishedId }],
  'GET /opensearch':                          'anyone',
  'GET /v1/search':                           ['anyone', { query: { query: '21987' } }],
  'GET /v1/places':                           ['anyone', { query: { query: 'Holland' } }],
  'POST /v1/obs-datasets/{id}/issue-reports': ['anyone', { id: datasetId, body: { message: 'Adrift' } }],
  'POST /v1/sharing/upload-file':             ['anyone', { body: { svg: '<svg xmlns="http://www.w3.org/2000/svg"/>' } }],
  'GET /v1/sharing/{file}':                   ['anyone', { file: 'expired.png', status: 404 }],
  'GET /v1/forecast':                         'anyone',
  'GET /v1/forecast/point':                   ['anyone', { query: { latitude: 43, longitude: -87 } }],
  'GET /v1/parameters/{id}/forecast':         ['anyone', { id: parameterId }],
  'GET /v1/forecast/files/{run}/{year}/{month}/{day}/{hour}/{file}': ['anyone', { run: 'latest', year: 2026, month: 10, day: 10, hour: 10, file: 'leofs-temp.pbf', status: 404 }],
  'GET /v1/bathymetry':                       'anyone',
  'GET /v1/bathymetry/tiles/{version}/{z}/{x}/{y}.pbf': ['anyone', { version: 'any', z: 0, x: 0, y: 0, status: 404 }],
  'GET /v1/sign-in':                          'anyone',
  'GET /v1/marker-icons/{file}':              ['anyone', { file: markerIconFile }],
  'GET /v1/pictures/{file}':                  ['anyone', { file: pictureFile }],
  'GET /v1/outbox':                           ['anyone', { status: 404 }], // Only a demo has it.

  // People who are signed in keep their own records.
  'GET /v1/obs-dataset-favorites':            'users',
  'POST /v1/obs-dataset-favorites':           ['users', { body: { obs_dataset_id: datasetId } }],
  'PUT /v1/obs-dataset-favorites/{id}':       ['owner', { id: favoriteId, body: { nickname: 'Pier' } }],
  'DELETE /v1/obs-dataset-favorites/{id}':    ['owner', { id: favoriteId }],
  'GET /v1/saved-views':                      'users',
  'POST /v1/saved-views':                     ['users', { body: VIEW }],
  'PUT /v1/saved-views/{id}':                 ['owner', { id: savedViewId, body: VIEW }],
  'DELETE /v1/saved-views/{id}':              ['owner', { id: savedViewId }],
  'GET /v1/join-requests':                    'users',
  ...MEMBERSHIP_PERMISSIONS,
  'GET /v1/obs-alerts':                       'users',
  'POST /v1/obs-alerts':                      ['users', { body: alertBody }],
  'PUT /v1/obs-alerts/{id}':                  ['owner', { id: alertId, body: { name: 'Gale' } }],
  'DELETE /v1/obs-alerts/{id}':               ['owner', { id: alertId }],
  'GET /v1/obs-alert-events':                 'users',
  'PATCH /v1/obs-alert-event-acknowledgements': ['users', { body: { all: true } }],
  'GET /v1/obs-datasets/{id}/health-alerts':  ['member users', { id: datasetId }],
  'PUT /v1/obs-datasets/{id}/health-alerts':  ['member users', { id: datasetId, body: { failing_sensors: true } }],
  'GET /v1/user':                             'users',
  'PUT /v1/user':                             ['users', { body: { unit_preference: 'metric' } }],
  'DELETE /v1/user':                          'users',
  'GET /v1/user/export':                      'users',
  'GET /v1/user-organizations':               'users',
  'PUT /v1/user/profile':                     ['users', { body: { preferred_username: newName } }],
  'PUT /v1/user/password':                    ['users', { body: { old_password: '', new_password: '' }, status: 422 }],
  'PUT /v1/user/picture':                     ['users', { body: picture }],
  'DELETE /v1/user/picture':                  'users',
  'PUT /v1/user/email':                       ['users', { body: { email: newEmail } }],
  'DELETE /v1/user/email':                    'users',
  'POST /v1/user/email/code':                 ['users', { status: 409 }], // Nothing awaits a code.
  'POST /v1/user/email/verification':         ['users', { body: { code: '123456' }, status: 409 }],
  'PUT /v1/user/phone':                       ['users', { body: { phone_number: 'none' }, status: 422 }],
  'DELETE /v1/user/phone':                    'users',
  'POST /v1/user/phone/code':                 ['users', { status: 409 }],
  'POST /v1/user/phone/verification':         ['users', { body: { code: '123456' }, status: 409 }],
  'PUT /v1/sign-in/session':                  ['users', { body: { id_token: '' }, status: 409 }], // No outside provider.
  'DELETE /v1/sign-in/session':               'users',

  // A group's contributors and admins add its platforms and data.
  'POST /v1/platforms':                       ['contributors', { body: newPlatform }],
  'POST /v1/datasets':                        ['contributors', { body: { organization_id: groupId, title: 'Survey' } }],
  'PUT /v1/datasets/{id}':                    ['contributors', { id: publishedId, body: { title: 'Census' } }],
  'DELETE /v1/datasets/{id}':                 ['contributors', { id: publishedId }],
  'PUT /v1/datasets/{id}/files':              ['contributors', { ...publishedFile, body: dataFile }],
  'DELETE /v1/datasets/{id}/files':           ['contributors', publishedFile],
  'POST /v1/obs-datasets/{id}/obs':           ['senders', { id: datasetId, body: { observations: readings } }],
  'PUT /v1/obs-datasets/{id}/samples':        ['senders', { id: datasetId, body: { samples: [] } }],
  'POST /v1/obs-datasets/{id}/imports':       ['senders', { id: datasetId, body: dataFile }],
  'GET /v1/obs-datasets/{id}/imports':        ['members', { id: datasetId }],
  'GET /v1/obs-datasets/{id}/imports/{importId}':    ['members', { id: datasetId, importId }],
  'DELETE /v1/obs-datasets/{id}/imports/{importId}': ['contributors', { id: datasetId, importId }],
  'GET /v1/obs-datasets/{id}/import-settings': ['members', { id: datasetId }],
  'PUT /v1/obs-datasets/{id}/import-settings': ['contributors', { id: datasetId, body: { timeZone: 'UTC' } }],
  'GET /v1/obs-datasets/{id}/ingest-keys':    ['contributors', { id: datasetId }],
  'POST /v1/obs-datasets/{id}/ingest-keys':   ['contributors', { id: datasetId, body: { name: 'Logger' } }],
  'DELETE /v1/obs-datasets/{id}/ingest-keys/{keyId}': ['contributors', { id: datasetId, keyId: ingestKeyId }],

  // Its admins set the limits of the quality tests.
  'PUT /v1/platforms/{id}/qartod-overrides/{standardName}':    ['admins', { id: platformId, standardName: 'wind_speed', body: { spike_test: null } }],
  'DELETE /v1/platforms/{id}/qartod-overrides/{standardName}': ['admins', { id: platformId, standardName: 'wind_speed' }],

  // Site admins run the site. Only the operator can make an account or act as one.
  'GET /v1/accounts':                         'site admins',
  'PUT /v1/accounts/role':                    ['site admins', { body: { user_id: ownerId, role: 'admin' } }],
  'DELETE /v1/sharing/{id}':                  ['site admins', { id: 'expired', status: 404 }],
  'GET /v1/feeds/ndbc/archives':              'site admins',
  'POST /v1/feeds/ndbc/archives':             ['site admins', { body: { first_year: 2020 }, status: 409 }], // The feed is off.
  'GET /v1/feeds/erddap/datasets':            'site admins',
  'POST /v1/feeds/erddap/datasets':           ['site admins', { body: { url: 'none' }, status: 422 }],
  'POST /v1/feeds/erddap/datasets/preview':   ['site admins', { body: { url: 'none' }, status: 422 }],
  'DELETE /v1/feeds/erddap/datasets/{id}':    ['site admins', { id: 1, status: 404 }],
  'POST /v1/forecast/import':                 ['operator', { body: { paths: [] }, status: 422 }],
  'GET /v1/forecast/import':                  'operator',
  'POST /v1/bathymetry/imports':              ['operator', { body: { path: '' }, status: 422 }],
  'DELETE /v1/bathymetry/imports/{name}':     ['operator', { name: 'erie.asc', status: 404 }],
  'GET /v1/releases':                         'operator',
  'POST /v1/releases/{name}':                 ['operator', { name: 'mfe-map', body: {}, status: 422 }],
  'POST /v1/releases/{name}/rollback':        ['operator', { name: 'mfe-map', status: 409 }],
  'GET /v1/static-site':                      ['operator', { status: 409 }], // There is no TERN_API_URL.
  'POST /v1/doctor':                          ['operator', { body: { feeds: [] } }],
  'POST /v1/backup':                          'operator',
  'PUT /v1/backup/last':                      ['operator', { body: { bytes: 1 } }],
  'POST /v1/accounts':                        ['operator', { body: { email: newEmail, password: 'Long enough 4 a test' } }],
  'POST /v1/accounts/token':                  ['operator', { body: { user_id: ownerId } }],

  // Anyone reads announcements, and site admins make them.
  'GET /v1/announcements':                    'anyone',
  'POST /v1/announcements/{id}/acknowledge':  ['users', { id: announcementId }],
  'GET /v1/announcements/all':                'site admins',
  'POST /v1/announcements':                   ['site admins', { body: ANNOUNCEMENT }],
  'PATCH /v1/announcements/{id}':             ['site admins', { id: announcementId, body: ANNOUNCEMENT }],
  'POST /v1/announcements/{id}/expire':       ['site admins', { id: announcementId }],
  'DELETE /v1/announcements/{id}':            ['site admins', { id: announcementId }],
};
