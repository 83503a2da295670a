export const precedents = {} as const;
