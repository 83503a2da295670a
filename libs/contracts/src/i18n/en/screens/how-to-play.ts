export const howToPlay = {} as const;
