/** On every page. The rest is under `notifications`. */
export const bell = {
  label: '{count, plural, =0 {Notifications} other {Notifications, # unread}}',
  many: '{most, number}+',
} as const;
