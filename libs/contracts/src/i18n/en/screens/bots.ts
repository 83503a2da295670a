export const bots = {
  addAs: 'Add a bot as {place}',
  add: 'Add a bot',
  fill: 'Fill the empty seats with bots',
  practise: 'Practise with bots',
} as const;
