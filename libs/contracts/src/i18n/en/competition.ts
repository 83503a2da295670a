export const competition = {} as const;
