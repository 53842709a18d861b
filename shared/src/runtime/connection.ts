import { createStore } from './store';

/** True from a call that found no server, or that hangs, until one succeeds. The shell sets it. */
export const isUnreachable = createStore(false);
