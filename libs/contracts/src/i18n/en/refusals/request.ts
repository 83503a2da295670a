export const request = {
  unreachable: 'The server did not answer. Check your connection and try again.',
  unexpected: 'The server answered with status {status}. Try again in a moment.',
} as const;
