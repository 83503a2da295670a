export const game = {
  hiddenWords: '[hidden]',
  bot: 'Bot',
  importedWords: 'Imported words',
  /** What a chat program shows for a link. None gives the result away. */
  preview: {
    title: '{players} · {occasion}',
    emptyTable: '{mode} game',
    move: 'Move {move} of {game}',
    lobby: 'A game of Codenames that is about to begin.',
    playing: 'A game of Codenames that is being played now. Come and watch.',
    finished: 'A game of Codenames, clue by clue. Replay it, or guess along.',
    board: 'See the board as it stood.',
    clue: '{team} gave the clue {word} {count}. What would you guess?',
  },
} as const;
