import type { CookieLink } from '@sourcedesk/contracts';
import { z } from 'zod';
import type { VendorClient } from '../vendors/vendor-client';

/** The gateway turns on only the products that are asked for, and skips those that the member lacks. */
const PRODUCTS = ['classic', 'recruiter', 'sales_navigator'];
const SIGN_IN_TIMEOUT_MS = 60_000;

const GatewayAccount = z.object({
  id: z.string().min(1),
  user_id: z.string().min(1),
  name: z.string().nullish(),
  provider: z.string().nullish(),
  status: z.string(),
  is_locked: z.boolean().nullish(),
  created_at: z.string().nullish(),
  metadata: z.object({ products_connection_status: z.record(z.string(), z.unknown()).nullish() }).nullish(),
});
export type GatewayAccount = z.infer<typeof GatewayAccount>;

const Checkpoint = z.object({ intent_id: z.string(), checkpoint: z.object({ type: z.string() }) });

const SignInStep = z.union([Checkpoint, GatewayAccount]);
export type SignInStep = z.infer<typeof SignInStep>;

const pathOf = (gatewayId: string): string => `/accounts/${encodeURIComponent(gatewayId)}`;

export function readAccount(client: VendorClient, gatewayId: string): Promise<GatewayAccount> {
  return client.call({ path: pathOf(gatewayId), schema: GatewayAccount, repeatable: true });
}

export async function deleteAccount(client: VendorClient, gatewayId: string): Promise<void> {
  await client.call({ method: 'DELETE', path: pathOf(gatewayId), schema: z.unknown(), timeoutMs: 10_000 });
}

/** With `gatewayId`, it renews that link. */
export function signInWithCookies(
  client: VendorClient,
  { liAt, liA, userAgent }: CookieLink,
  gatewayId?: string,
): Promise<SignInStep> {
  return client.call({
    path: '/auth/intent',
    json: {
      provider: 'linkedin',
      credentials: { access_token: liAt, premium_access_token: liA || undefined },
      user_agent: userAgent,
      config: { products: PRODUCTS },
      account_id: gatewayId,
    },
    secrets: [liAt, liA ?? ''],
    schema: SignInStep,
    timeoutMs: SIGN_IN_TIMEOUT_MS,
  });
}

export function solveCheckpoint(client: VendorClient, intentId: string, code: string): Promise<SignInStep> {
  return client.call({
    path: '/auth/checkpoint',
    json: { intent_id: intentId, code },
    secrets: [code],
    schema: SignInStep,
    timeoutMs: SIGN_IN_TIMEOUT_MS,
  });
}

export async function createHostedLink(
  client: VendorClient,
  { state, returnUrl, expiresAt }: { state: string; returnUrl: string; expiresAt: Date },
  gatewayId?: string,
): Promise<string> {
  const { link } = await client.call({
    path: '/auth/link',
    json: {
      ...(gatewayId ? { account_id: gatewayId } : { providers: ['linkedin'] }),
      expires_on: expiresAt.toISOString(),
      redirect_uri: returnUrl,
      state,
      config: { linkedin: { products: PRODUCTS, allow_methods: ['credentials', 'cookies'] } },
    },
    schema: z.object({ link: z.url({ protocol: /^https?$/ }) }),
    repeatable: true,
  });
  return link;
}
