export * from './picture-frame';
export * from './picture-text';
export * from './share-arrival';
export * from './share-result';
export { offerSignUp } from './sign-up-offer';
export * from './use-attempt';
