import { groupsAndPlatforms } from './001-groups-and-platforms';
import { parametersAndReadings } from './002-parameters-and-readings';
import { feeds } from './003-feeds';
import { signIn } from './004-sign-in';
import { accounts } from './005-accounts';
import { favorites } from './006-favorites';
import { imports } from './007-imports';
import { savedViews } from './008-saved-views';
import { catalog } from './009-catalog';
import { forecasts } from './010-forecasts';
import { sharing } from './011-sharing';
import { alerts } from './012-alerts';
import { announcements } from './013-announcements';
import { groups } from './014-groups';
import { invitations } from './015-invitations';
import { management } from './016-management';
import { administration } from './017-administration';
import { iceReports } from './018-ice-reports';
import { operations } from './019-operations';
import { releases } from './020-releases';

/** SQL scripts, run once each in the order of their names. A released one never changes. */
export const MIGRATIONS: Record<string, string> = {
  '001-groups-and-platforms': groupsAndPlatforms,
  '002-parameters-and-readings': parametersAndReadings,
  '003-feeds': feeds,
  '004-sign-in': signIn,
  '005-accounts': accounts,
  '006-favorites': favorites,
  '007-imports': imports,
  '008-saved-views': savedViews,
  '009-catalog': catalog,
  '010-forecasts': forecasts,
  '011-sharing': sharing,
  '012-alerts': alerts,
  '013-announcements': announcements,
  '014-groups': groups,
  '015-invitations': invitations,
  '016-management': management,
  '017-administration': administration,
  '018-ice-reports': iceReports,
  '019-operations': operations,
  '020-releases': releases,
};
