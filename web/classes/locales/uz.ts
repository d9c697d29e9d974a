export const uz = {};
