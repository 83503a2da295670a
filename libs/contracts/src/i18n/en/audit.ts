export const audit = {
  verbatim: '{text}',
} as const;
