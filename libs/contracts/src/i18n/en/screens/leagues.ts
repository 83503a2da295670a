export const leagues = {} as const;
