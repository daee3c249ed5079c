// What things are made of, so that the whole set shares its colours.

export const WOOD = '#a9753f';
export const DARK_WOOD = '#74492b';
export const PALE_WOOD = '#d2a96c';
export const BARK = '#6b4e36';
export const STONE = '#a3a19b';
export const DARK_STONE = '#74747a';
export const MARBLE = '#dcd9d0';
export const IRON = '#565b66';
export const STEEL = '#b9c3cc';
export const GOLD = '#e6b53c';
export const LINEN = '#efe6d0';
export const CANVAS = '#d6c196';
export const STRAW = '#d9b455';
export const CLAY = '#b9683f';
export const BONE = '#e9e0c4';
export const EARTH = '#7d5f41';
export const RED = '#a5352f';
export const BLUE = '#41679a';
export const GREEN = '#4d7a50';
export const PURPLE = '#70498a';
export const LEAF = '#5b9140';
export const NEEDLES = '#35705a';
export const WATER = '#4f9fbd';
export const FOAM = '#e4f6f8c0';
export const SLIME = '#7fae3c';
export const SOOT = '#2a2427';
export const DEPTHS = '#17131a';
export const EMBER = '#d9481c';

export const FIRELIGHT = '#ffb866';
export const CANDLELIGHT = '#ffd596';
