/** It changes when a moderator hides or restores any clue, name, chat line or note. */
export const HIDDEN_TOPIC = 'hidden';
