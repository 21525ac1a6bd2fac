import { LinkifyIt } from 'linkify-it';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { UserError } from '../i18n/user-error.js';

const MENTION = /@(everyone|here)|<(@[!&]?|#|\/[^<>]+:)\d+>/i;
const ANY_SCHEME = /\w:\/\/|\bwww\./i;

/** Innocent words that the profanity library takes for rude ones. */
const ORDINARY = new RegExp(
  `\\b(${[
    '(footed|masked|brown|nazca|peruvian)[- ]+boob(y|ies?)',
    'booby',
    'boobook',
    '(blue|great|coal|marsh|willow|crested|bearded|tailed|penduline) tits?',
    'wild ass(es)?',
    'cock[- ](a[- ]doodle|of[- ]the[- ]rock)',
    'pussy ?(cats?|willows?)',
    'shih? ?t?zus?',
    'shii?takes?',
    'moby[- ]dick',
    'dick(cissel|inson|ens)',
    'cumin',
    'rapeseed',
    'penistone',
    'fuku(shima|oka)',
    'pissarro',
  ].join('|')})\\b`,
  'gi',
);

const links = new LinkifyIt({ fuzzyLink: true, fuzzyIP: true });
const profanity = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Forms bypass a server's AutoMod, so what is taught is screened here. */
export function refuseLinksAndMentions(text: string): void {
  const plain = text.normalize('NFKC');
  if (MENTION.test(plain)) throw new UserError('A lesson cannot contain a mention. Please leave it out.');
  if (ANY_SCHEME.test(plain) || links.test(plain)) {
    throw new UserError('A lesson cannot contain a link. Please leave it out.');
  }
}

export function isRude(text: string): boolean {
  return profanity.hasMatch(text.replace(ORDINARY, ' '));
}
