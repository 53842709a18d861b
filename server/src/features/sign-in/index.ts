export { countAttempt, countWithin } from './attempts';
export { ensureDemoAccounts } from './demo-accounts';
export { createSignIn } from './feature';
export {
  accountKind,
  changeNames,
  changePassword,
  changeUsername,
  deleteIdentity,
  isEmailTaken,
  setVerifiedEmail,
} from './identities/changes';
export { describeIdentity } from './identities/describe';
export { isLoopbackDemo } from './site-origin';
export { accountLabel } from './find-accounts';
export { keepOneSiteAdmin } from './site-admins';
