import type { Fields } from './subjects';

/** A template with {group}, {platform}, {parameter}, {item} or {person}, or a choice of one. */
type Wording = string | ((body: Fields) => string);

const DECISIONS: Record<string, string> = {
  verified: 'verified {group}',
  declined: 'declined to verify {group}',
  withdrawn: 'withdrew the verification of {group}',
};

/** Where a route's summary would read poorly. A route that is not here is logged all the same. */
// prettier-ignore
export const WORDING: Record<string, Wording> = {
  'POST /v1/organizations':                   'created the group {group}',
  'PUT /v1/organizations/:id':                'edited the group {group}',
  'DELETE /v1/organizations/:id':             'deleted the group {group}',
  'POST /v1/organizations/:id/media':         'added an image to {group}',
  'DELETE /v1/organizations/:id/media/:mediaId': 'removed an image of {group}',
  'PUT /v1/organizations/:id/marker-icon':    'set the marker icon of {group}',
  'DELETE /v1/organizations/:id/marker-icon': 'removed the marker icon of {group}',
  'POST /v1/organizations/:id/verifications': 'asked for {group} to be verified',
  'PUT /v1/organizations/:id/verification':   ({ decision }) => DECISIONS[String(decision)] ?? '',

  'POST /v1/organizations/:id/join-requests': 'asked to join {group}',
  'DELETE /v1/organizations/:id/join-requests': 'withdrew a request to join {group}',
  'POST /v1/organizations/:id/leave':         ({ successor_id }) => `left {group}${successor_id ? ', and named a new admin' : ''}`,
  'POST /v1/user-organizations/:id/accept':   'let {person} join {group}',
  'POST /v1/user-organizations/:id/decline':  'declined the request of {person} to join {group}',
  'PUT /v1/user-organizations/:id':           'changed the role of {person} in {group}',
  'DELETE /v1/user-organizations/:id':        'archived {person} in {group}',
  'POST /v1/user-organizations/:id/recover':  'recovered {person} in {group}',
  'POST /v1/organizations/:id/invitations':   'sent an invitation to {group}',
  'DELETE /v1/invitations/:id':               'revoked an invitation to {group}',
  'POST /v1/invitations/:id/accept':          'accepted an invitation to {group}',
  'POST /v1/invitations/:id/decline':         'declined an invitation to {group}',

  'POST /v1/platforms':                       'added the platform {platform}',
  'PUT /v1/platforms/:id':                    'changed the type of {platform}',
  'POST /v1/platforms/:id/events':            'recorded a deployment event of {platform}',
  'DELETE /v1/platforms/:id/events/:eventId': 'removed a deployment event of {platform}',
  'POST /v1/obs-datasets/:id/deployment-sites': 'moved {platform}',
  'PUT /v1/obs-datasets/:id':                 'changed the information or sharing of {platform}',
  'POST /v1/obs-datasets/:id/metadata':       'changed the metadata of {platform}',
  'POST /v1/obs-datasets/:id/messages':       'posted a message on {platform}',
  'DELETE /v1/obs-datasets/:id/messages/:messageId': 'removed the message of {platform}',
  'PUT /v1/obs-datasets/:id/picture':         'set the picture of {platform}',
  'DELETE /v1/obs-datasets/:id/picture':      'removed the picture of {platform}',
  'POST /v1/obs-datasets/:id/partners':       'added the partner {item} to {platform}',
  'PUT /v1/obs-datasets/:id/partners/:partnerId': 'changed the partner {item} of {platform}',
  'DELETE /v1/obs-datasets/:id/partners/:partnerId': 'removed the partner {item} from {platform}',
  'PUT /v1/obs-datasets/:id/partners/:partnerId/logo': 'set the logo of {item} on {platform}',
  'DELETE /v1/obs-datasets/:id/partners/:partnerId/logo': 'removed the logo of {item} from {platform}',

  'PUT /v1/parameters/:id':                   ({ hide_in_ui }) => hide_in_ui ? 'hid {parameter} on {platform}' : 'made {parameter} on {platform} public',
  'POST /v1/parameters/:id/messages':         'posted a message about {parameter} on {platform}',
  'DELETE /v1/parameters/:id/messages/:messageId': 'removed a message about {parameter} on {platform}',
  'POST /v1/platforms/:id/bad-ranges':        ({ parameter_id }) => `marked a time range of ${parameter_id ? '{parameter} on ' : ''}{platform} as bad`,
  'PATCH /v1/platforms/:id/bad-ranges/:rangeId': 'ended a bad time range of {platform}',
  'DELETE /v1/platforms/:id/bad-ranges/:rangeId': 'took back a bad time range of {platform}',
  'PUT /v1/platforms/:id/qartod-overrides/:standardName':    'changed the quality limits of {parameter} on {platform}',
  'DELETE /v1/platforms/:id/qartod-overrides/:standardName': 'restored the default quality limits of {parameter} on {platform}',

  'POST /v1/obs-datasets/:id/imports':        'imported {item} into {platform}',
  'DELETE /v1/obs-datasets/:id/imports/:importId': 'undid the import of {item} into {platform}',
  'PUT /v1/obs-datasets/:id/import-settings': 'changed how the files of {platform} are read',
  'POST /v1/obs-datasets/:id/ingest-keys':    'made the ingest key {item} for {platform}',
  'DELETE /v1/obs-datasets/:id/ingest-keys/:keyId': 'revoked the ingest key {item} of {platform}',

  'POST /v1/datasets':                        'published the dataset {item} for {group}',
  'PUT /v1/datasets/:id':                     'changed the dataset {item}',
  'DELETE /v1/datasets/:id':                  'deleted the dataset {item} of {group}',
  'PUT /v1/datasets/:id/files':               'added a file to the dataset {item}',
  'DELETE /v1/datasets/:id/files':            'deleted a file of the dataset {item}',

  'POST /v1/announcements':                   'made the announcement {item}',
  'PATCH /v1/announcements/:id':              'changed the announcement {item}',
  'POST /v1/announcements/:id/expire':        'ended the announcement {item}',
  'DELETE /v1/announcements/:id':             'removed the announcement {item}',

  'POST /v1/accounts':                        'created the account of {person}',
  'PUT /v1/accounts/role':                    ({ role }) => `made {person} ${role === 'admin' ? 'a site admin' : 'an ordinary user'}`,

  'POST /v1/feeds/erddap/datasets':           'began to follow the ERDDAP dataset {item} for {platform}',
  'DELETE /v1/feeds/erddap/datasets/:id':     'stopped following the ERDDAP dataset {item} for {platform}',
  'POST /v1/feeds/ndbc/archives':             "asked for NDBC's yearly archives",
  'PUT /v1/feeds/stations/:id/owner':         'gave the station {platform} to {group}',
  'DELETE /v1/feeds/stations/:id/owner':      'returned the station {platform} to its feed',

  'DELETE /v1/ice-reports/:id':               'removed ice report {item}',

  'POST /v1/featured-businesses':             'featured the business {item}',
  'PUT /v1/featured-businesses/:id':          'changed the featured business {item}',
  'DELETE /v1/featured-businesses/:id':       'removed the featured business {item}',
  'PUT /v1/featured-businesses/:id/logo':     'set the logo of {item}',
  'DELETE /v1/featured-businesses/:id/logo':  'removed the logo of {item}',

  'POST /v1/releases/:name':                  'released a build of {item}',
  'POST /v1/releases/:name/rollback':         'rolled back a release of {item}',
};
