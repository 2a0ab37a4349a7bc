import {
  ApplicationIntegrationType as Install,
  Routes,
  type APIApplication,
  type REST,
} from 'discord.js';

export const fetchApplication = (rest: REST): Promise<APIApplication> =>
  rest.get(Routes.currentApplication()) as Promise<APIApplication>;

/** Null where User Install is switched off in the portal. */
export function accountInstallLink({
  id,
  integration_types_config,
}: APIApplication): string | null {
  if (integration_types_config?.[Install.UserInstall] === undefined) return null;
  const query = new URLSearchParams({
    client_id: id,
    integration_type: String(Install.UserInstall),
    scope: 'applications.commands',
  });
  return `https://discord.com/oauth2/authorize?${query.toString()}`;
}

/** The bot runs as well without the link, so a failure to ask for it is no error. */
export const findAccountInstallLink = (rest: REST): Promise<string | null> =>
  fetchApplication(rest).then(accountInstallLink, () => null);
