/** Five tones, from the darkest. Shadows lean to violet and lights to yellow. */
export type Ramp = readonly [string, string, string, string, string];

export const VOID = '#14111d';
export const OUTLINE = '#1d1726';
export const SHADOW = '#1a122c55';
export const FAINT_SHADOW = '#1a122c2a';

export const STONE: Ramp = ['#34304a', '#565673', '#787d98', '#9ea6ba', '#cdd3dc'];
export const BRICK: Ramp = ['#231e33', '#37334d', '#474561', '#575874', '#6d718c'];
export const PAVING: Ramp = ['#54464f', '#66575d', '#736466', '#7c6d6c', '#8a7b76'];
export const SLATE: Ramp = ['#443e52', '#524d61', '#5e5a6d', '#666375', '#747282'];
export const MARBLE: Ramp = ['#4f4558', '#7b6f77', '#a0958f', '#b5aa9e', '#d6cdba'];
export const CRAG: Ramp = ['#261c28', '#41303a', '#5d4648', '#81645a', '#a88a72'];
export const CAVE: Ramp = ['#211d31', '#35304b', '#4d4866', '#6b6884', '#9593a8'];
export const EARTH: Ramp = ['#54413f', '#6d584c', '#7d6755', '#856e59', '#9a8367'];
export const COBBLE: Ramp = ['#584d5b', '#756b74', '#8b8182', '#998f8b', '#aca397'];
export const LOAM: Ramp = ['#402b2c', '#5b3e33', '#6d4c39', '#7a5740', '#96714f'];
export const SAND: Ramp = ['#8a684e', '#b8935f', '#d0ae72', '#dcbd80', '#eed79c'];
export const WOOD: Ramp = ['#3f2528', '#693b2e', '#915834', '#b87c44', '#dba866'];
export const BOARDS: Ramp = ['#432c2d', '#634234', '#74503a', '#7f593f', '#916947'];
export const IRON: Ramp = ['#24222f', '#3a3a4d', '#565b70', '#838ca0', '#c0c9d4'];
export const GOLD: Ramp = ['#6b3a22', '#a8632a', '#dc9a32', '#f6c945', '#fff1a0'];
export const RED: Ramp = ['#45182e', '#712137', '#992e3e', '#c4484a', '#e87d62'];
export const BLUE: Ramp = ['#1f2a55', '#2b4480', '#3a65a8', '#5a92cc', '#9fd0ee'];
export const VIOLET: Ramp = ['#33204f', '#56318a', '#8250c0', '#b283e6', '#e8cdfb'];
export const LEAF: Ramp = ['#1c3432', '#27573c', '#3d7d43', '#66a64c', '#a6cf62'];
export const TURF: Ramp = ['#2a4a3a', '#3c6a40', '#4d7f45', '#5a8c49', '#7daa56'];
export const WATER: Ramp = ['#24405e', '#2f6685', '#3a85a0', '#57a8b8', '#b4e4e0'];
export const DEEP: Ramp = ['#1c3457', '#234a74', '#28577f', '#317094', '#57a8b8'];
export const FIRE: Ramp = ['#5a1c24', '#b5322a', '#ea6424', '#fba632', '#ffe98a'];
export const BONE: Ramp = ['#5c4c52', '#94837a', '#c2b39c', '#e2d7bc', '#faf4e0'];
export const SNOW: Ramp = ['#6f7fa8', '#a6b8d6', '#d0deee', '#e2ecf6', '#ffffff'];
export const CLOTH: Ramp = ['#4d3834', '#7c5e44', '#a58458', '#c6a670', '#e2ca94'];
