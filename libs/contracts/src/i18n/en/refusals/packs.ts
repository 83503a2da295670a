export const packs = {
  notFound:
    'There is no such pack. It may be private or deleted, or its link cut off. Check that all of it was copied.',
  pictureNotFound: 'There is no such picture.',
  noSuchPack: 'There is no pack “{id}”. Choose another.',
  notOrganiser: 'Only a league’s organisers can make its packs.',
  notYours: 'This pack is not yours to change. Make a copy of it.',
  changed: 'This pack was saved elsewhere meanwhile. Open it again.',
  idTaken: 'Another pack has this id. Save yours with a new one.',
  tooManyKept: 'A person or a league can keep {limit} packs. Delete one first.',
  tooManyEver: 'A person or a league can make {limit} packs in all. Edit one instead.',
  sameTeamNames: 'The two teams need different names.',
  ownPictures: 'Your pictures have reached the limit of {megabytes} MB.',
  serverPictures: 'This server’s pictures have reached the limit of {megabytes} MB.',
  lostPicture: 'The picture of card {number} is not on this server. Upload it again.',
  card: {
    pictureAmongWords: 'Card {number} has a picture, but this is a pack of words.',
    noWord: 'Card {number} has no word.',
    noPicture: 'Card {number} has no picture.',
    foreignPicture: 'Card {number} has a picture that was not uploaded to this server.',
  },
  sameCaption: 'Two pictures have the caption “{caption}”. Change one.',
  tooFew:
    'The pack has {count, plural, one {# different card} other {# different cards}}, and needs at least {limit}.',
  tooMany: 'The pack has {count, number} different cards, and can hold at most {limit, number}.',
  shrunk:
    'The pack has {count} different cards. Keep at least {limit}, since a game that has chosen it may need that many.',
  several: '{first} {rest}',
} as const;
