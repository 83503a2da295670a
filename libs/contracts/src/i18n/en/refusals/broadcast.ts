export const broadcast = {} as const;
