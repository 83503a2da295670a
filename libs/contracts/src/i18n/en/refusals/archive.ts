export const archive = {
  importByStaff: 'Only the site’s admins, organisers and moderators can import games.',
} as const;
