export { notify } from '@tern/shared/ui';
