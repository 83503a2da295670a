export const repairs = {} as const;
