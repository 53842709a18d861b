/** Grows with the singletons' exports, the bus's events and the theme's tokens. */
export const HOST_API = 1;
