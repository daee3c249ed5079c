export const GENERATOR_PANEL = 'generator';
export const KEY_PANEL = 'room-key';
export const CHECK_PANEL = 'check';
