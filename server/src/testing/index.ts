export { eventually } from './eventually';
export { POSTGRES_URL, createScratch, type Scratch } from './scratch';
export { createTestApp, type Caller, type TestApp } from './test-app';
