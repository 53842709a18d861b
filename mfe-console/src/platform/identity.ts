export { identityLine, toPlatform, type Platform } from '@tern/shared/scene';
