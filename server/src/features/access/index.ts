export { bearerToken, isSameToken, type Authenticator } from './authenticate';
export { ensureOrganization, listOrganizations } from './organizations';
export {
  ROLE_HOLDERS,
  enforceAccess,
  notFound,
  requireDeclaredAccess,
  requireRole,
  type RouteAccess,
} from './route-access';
export { accessFeature } from './routes';
export { siteAdminAddresses } from './site-admins';
export { OPERATOR, VISITOR, hasRole, loadViewer, type Viewer } from './viewer';
export { isInsider, seesOnlyPublic, visibleTo } from './visibility';
