/** Mail and text messages. */
export const MESSAGE_SETTINGS = {};
