export const PROVIDERS = ['discord', 'oidc'] as const;
export type ProviderId = (typeof PROVIDERS)[number];

/** The page to which a provider sends people back. */
export const PROVIDER_RETURN_PAGE = '/signed-in';

/** Anything looser could lead off this server. */
export const LOCAL_PATH = /^\/(\w[\w/-]*)?([?#].*)?$/;
export const LONGEST_LOCAL_PATH = 500;

export const CLAIM_MAIL_STATES = ['failed', 'no-address', 'not-sent', 'waiting', 'sent', 'joined'] as const;
export type ClaimMailState = (typeof CLAIM_MAIL_STATES)[number];
