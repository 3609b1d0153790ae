import { randomUUID } from 'node:crypto';
import { fictionalPeople } from '../kit/fictional-people';
import { completeSignIn } from './cookie-sign-in';
import { FAILURES, refuse } from './errors';
import type { Gateway, GatewayPart } from './gateway';
import { FIRST_MEMBER } from './test-sign-in';

interface LinkRequest {
  redirect_uri: string;
  state: string;
  expires_on: string;
  account_id?: string;
  config?: { linkedin?: { products?: string[] } };
}

interface Choices {
  member?: string;
  recruiter?: string;
  sales_navigator?: string;
  cancel?: string;
}

const SEATS = ['recruiter', 'sales_navigator'] as const;

export function hostedSignIn(gateway: Gateway): GatewayPart {
  const links = new Map<string, LinkRequest>();

  function answerFor(link: LinkRequest, choices: Choices): Record<string, string> {
    if (choices.cancel) return { error_title: 'The sign-in was cancelled.' };
    const { id } = completeSignIn(gateway, {
      member: Number(choices.member ?? FIRST_MEMBER),
      seats: SEATS.filter((seat) => choices[seat]),
      products: link.config?.linkedin?.products,
      accountId: link.account_id,
    });
    return { account_id: id, provider: 'linkedin', state: link.state };
  }

  return {
    routes(app) {
      app.post<{ Body: LinkRequest }>('/auth/link', ({ body, host }, reply) => {
        if (body.account_id && !gateway.find(body.account_id))
          return refuse(reply, FAILURES['unknown-account']);
        const id = randomUUID();
        links.set(id, body);
        return { object: 'HostedAuthLink', link: `http://${host}/v2/hosted/${id}` };
      });

      app.route<{ Params: { id: string }; Body: Choices }>({
        method: ['GET', 'POST'],
        url: '/hosted/:id',
        handler({ method, params, body }, reply) {
          const link = links.get(params.id);
          if (!link || Date.parse(link.expires_on) < Date.now())
            return reply.status(410).send('This sign-in link has expired.');
          const renewed = gateway.find(link.account_id ?? '');
          if (method === 'GET') return reply.type('text/html; charset=utf-8').send(page(renewed?.member));
          links.delete(params.id);
          return reply.redirect(
            `${link.redirect_uri}?${new URLSearchParams(answerFor(link, body)).toString()}`,
            303,
          );
        },
      });
    },
    controls: {},
    reset: () => links.clear(),
  };
}

function page(renewedMember?: number): string {
  const people =
    renewedMember === undefined ? fictionalPeople(8, FIRST_MEMBER) : fictionalPeople(1, renewedMember);
  return /* html */ `<!doctype html>
    <html lang="en">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Simulated sign-in</title>
    <style>
      :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
      form { display: grid; gap: 14px; max-width: 360px; margin: 12vh auto; padding: 0 16px }
      h1, p { margin: 0 }
      select, button { width: 100%; padding: 8px; font: inherit }
    </style>
    <form method="post">
      <h1>Simulated sign-in</h1>
      <p>This stands in for Unipile's page. It needs no password and never reaches LinkedIn.</p>
      <label>Sign in as
        <select name="member">${people.map(({ number, name }) => `<option value="${number}">${name}</option>`).join('')}</select>
      </label>
      <label><input type="checkbox" name="recruiter" checked> Recruiter seat</label>
      <label><input type="checkbox" name="sales_navigator" checked> Sales Navigator seat</label>
      <button>Sign in</button>
      <button name="cancel" value="yes">Cancel</button>
    </form>`;
}
