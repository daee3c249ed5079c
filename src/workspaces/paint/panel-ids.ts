export const PICTURES_PANEL_ID = 'pictures';
