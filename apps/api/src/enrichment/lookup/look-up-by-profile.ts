import { isIncorrect } from '@sourcedesk/contracts';
import { objectionTo } from '../../pool/people/opt-outs/may-contact';
import type { Services } from '../../platform/services';
import { askProviders, withFacts, type LookupOptions } from './ask-providers';
import type { Clues } from './contact-finder';
import { draftOf } from './found-contacts';
import { lookUpInPool } from './look-up-in-pool';
import { concluded, poolStep, refused, withSuggestions, type LookupResult } from './lookup-result';
import { areDifferentPeople } from './profile-owners';
import { offersFor } from './suggestions/load-suggestions';
import { withTwins } from './suggestions/offer-twins';

const NOT_THE_OWNER = {
  outcome: 'unconfirmed',
  message: 'It gives this link to another person, whose details are not shown here.',
} as const;

export async function lookUpByProfile(
  services: Services,
  url: string,
  { personId, ...typed }: Clues & { personId?: number },
  options: LookupOptions,
): Promise<LookupResult> {
  const [local] = await lookUpInPool(services, [url], { ...typed, personId });
  if (!local?.profile) return local ?? refused('invalid');
  const {
    profile,
    contacts: [owner],
    steps: [step = poolStep([])],
  } = local;
  if (!options.skipLocal && (local.outcome === 'found' || local.phonesPending)) return local;

  const [withTwin] = await withTwins(services, [local]);
  if (withTwin?.outcome === 'suggested' && !options.skipLocal && !options.skipTwins) return withTwin;

  const clues = withFacts({ ...typed, profile, isNameTyped: true }, owner && draftOf(owner));
  const recipient = { personId: local.personId, linkedinUrls: [profile.url] };
  const search = { clues, poolStep: step, objection: () => objectionTo(services, recipient) };
  const { result, suggestionIds } = await askProviders(services, search, options);

  const [found] = result.contacts;
  if (local.isChosen && owner && found && result.outcome === 'found' && areDifferentPeople([owner, found])) {
    const steps = result.steps.map((each) =>
      each.source === found.source ? { ...each, ...NOT_THE_OWNER } : each,
    );
    return concluded(steps, [], local.personId);
  }
  const isRefused = result.outcome === 'erased' || result.outcome === 'do-not-contact';
  const suggestions = isRefused ? [] : (await offersFor(services, [local], suggestionIds))(local);
  // A miss still shows a number that is marked Incorrect, or the mark could never be taken back.
  const showsMarks = result.outcome === 'not-found' && !found && !options.skipLocal;
  const contacts = showsMarks && owner?.phones.some(isIncorrect) ? [owner] : result.contacts;
  return withSuggestions({ ...result, contacts, personId: found?.personId ?? local.personId }, suggestions);
}
