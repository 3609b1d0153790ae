/** The path of a call that acts as one account, such as `accountPath(account, '/users/me')`. */
export const accountPath = ({ gatewayId }: { gatewayId: string }, path: string): string =>
  `/${encodeURIComponent(gatewayId)}${path}`;
