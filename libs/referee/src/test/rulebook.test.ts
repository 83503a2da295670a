import { ruling } from './verdicts';

describe("the rulebook's examples", () => {
  test.each([
    ['APPLE', 'APPLE', 'invalid table-word'],
    ['apple', 'APPLE', 'invalid table-word'],
    ['APPLE', 'MOON', 'valid'],
    ['BROKEN', 'BREAK', 'invalid form'],
    ['BREAKAGE', 'BREAK', 'invalid form'],
    ['MICE', 'MOUSE', 'invalid form'],
    ['THEATER', 'THEATRE', 'invalid form'],
    ['KNIGHT', 'NIGHT', 'valid'],
    ['HORSE', 'HORSESHOE', 'invalid part'],
    ['SHOE', 'HORSESHOE', 'invalid part'],
    ['SNOWSHOE', 'HORSESHOE', 'invalid part'],
    ['BREAKDOWN', 'BREAK', 'invalid part'],
    ['LAND', 'ENGLAND', 'valid'],
    ['SPARROW', 'ROW', 'valid'],
    ['APFEL', 'APPLE', 'invalid translation'],
    ['ZEITUNG', 'MOON', 'doubtful foreign-word'],
    ['STRUDEL', 'APPLE', 'valid'],
    ['B', 'BAT,BOX,MOON', 'doubtful letters'],
    ['S-WORDS', 'SUN,SEA', 'invalid letters'],
    ['X', 'RAY', 'valid'],
    ['EIGHT', 'OCTOPUS', 'valid'],
    ['TOP-LEFT', 'MOON', 'doubtful position'],
    ['B3', 'MOON', 'doubtful position'],
    ['COLUMN', 'ROW', 'valid'],
    ['RED FRUIT', 'APPLE', 'invalid one-word'],
    ['YELLOWANIMAL', 'LION', 'doubtful one-word'],
    ['GREENHOUSE', 'PLANT', 'valid'],
    ['APPEL', 'APPLE', 'doubtful too-close'],
    ['SOFA', 'COUCH', 'valid'],
  ])('%s with %s is %s', (clue, board, expected) => {
    expect(ruling(clue, board)).toBe(expected);
  });
});

describe('English', () => {
  test.each([
    ['geese', 'goose', 'invalid form'],
    ['wolves', 'wolf', 'invalid form'],
    ['swam', 'swimming', 'invalid form'],
    ['happier', 'happy', 'invalid form'],
    ["king's", 'king', 'invalid form'],
    ['colours', 'color', 'invalid form'],
    ['darkness', 'dark', 'invalid form'],
    ['does', 'doe', 'doubtful form'],
    ['easter', 'east', 'doubtful form'],
    ['ground', 'grind', 'doubtful form'],
    ['painter', 'paint', 'doubtful form'],
    ['unlocked', 'lock', 'doubtful form'],
    ['strength', 'strong', 'doubtful form'],
    ['song', 'sing', 'doubtful form'],
    ['musician', 'musical', 'doubtful form'],
    ['die', 'death', 'doubtful form'],
    ['life', 'lived', 'doubtful form'],
    ['bleeding', 'blood', 'doubtful form'],
    ['horizontal', 'horizon', 'doubtful form'],
    ['cream', 'ice cream', 'invalid part'],
    ['icecream', 'ice cream', 'invalid table-word'],
    ['icecreams', 'ice cream', 'invalid form'],
    ['apple2', 'apple', 'invalid part'],
    ['a.p.p.l.e', 'apple', 'invalid table-word'],
    ['ap\u200bple!', 'apple', 'invalid table-word'],
    [`${'\u200b'.repeat(300)}apple`, 'apple', 'invalid table-word'],
    ['ＡＰＰＬＥ', 'apple', 'invalid table-word'],
    ['\u0430pple', 'apple', 'doubtful too-close'],
    ['nite', 'night', 'doubtful too-close'],
    ['q___', 'queen', 'doubtful letters'],
    ['startswithq', 'queen', 'doubtful letters'],
    ['яблоко', 'apple', 'doubtful foreign-word'],
    ['pomme-de-terre', 'potato', 'invalid translation'],
    ['sacapuntas', 'pen', 'doubtful foreign-word'],
    ['américa', 'flag', 'doubtful foreign-word'],
    ['ecole', 'school', 'invalid translation'],
    ['Nagel', 'nail', 'doubtful translation'],
    ['ardilla', 'squirrel', 'invalid translation'],
    ['stern', 'star', 'doubtful translation'],
    ['pain', 'bread', 'doubtful translation'],
  ])('%s with %s is %s', (clue, board, expected) => {
    expect(ruling(clue, board)).toBe(expected);
  });

  test.each([
    ['ear', 'heart'],
    ['corner', 'corn'],
    ['cared', 'car'],
    ['seed', 'see'],
    ['four', 'for'],
    ['carpet', 'pet'],
    ['legend', 'leg'],
    ['friendship', 'ship'],
    ['lunar', 'moon'],
    ['ritual', 'ceremony'],
    ['collision', 'crash'],
    ['boat', 'bait'],
    ['badger', 'badge'],
    ['resting', 'sting'],
    ['belgium', 'waffle'],
    ['salmonella', 'salmon'],
    ['café', 'cup'],
    ['sword', 'shield'],
    ['1984', 'book'],
    ['k9', 'dog'],
    ['constructor', 'tool'],
  ])('%s is innocent of %s', (clue, board) => {
    expect(ruling(clue, board)).toBe('valid');
  });

  test('a plural in the middle of a compound steals no letter from its last part', () => {
    expect(ruling('broomstick', 'stick')).toBe('invalid part');
    expect(ruling('broomstick', 'tick')).toBe('valid');
  });
});

describe('other languages', () => {
  test.each([
    ['fr', 'chevaux', 'cheval', 'invalid form'],
    ['fr-CA', 'POMME', 'pomme', 'invalid table-word'],
    ['fr', 'ecole', 'école', 'invalid table-word'],
    ['fr', 'terre', 'pomme de terre', 'invalid part'],
    ['fr', 'fruit', 'pomme', 'valid'],
    ['de', 'STRASSE', 'Straße', 'invalid table-word'],
    ['de', 'Häuser', 'Haus', 'invalid form'],
    ['de', 'Haustür', 'Haus', 'invalid part'],
    ['de', 'oben-links', 'Haus', 'doubtful position'],
    ['es', 'gatos', 'gato', 'invalid form'],
    ['ru', 'книги', 'книга', 'doubtful form'],
    ['ru', 'book', 'книга', 'doubtful foreign-word'],
    ['ja', '火山', '山', 'doubtful part'],
    ['ja', 'ねこ', '犬', 'valid'],
    ['hi', 'पानी', 'नदी', 'valid'],
    ['vi', 'xe đạp', 'đường', 'doubtful one-word'],
  ])('in %s, %s with %s is %s', (language, clue, board, expected) => {
    expect(ruling(clue, board, { language })).toBe(expected);
  });
});
