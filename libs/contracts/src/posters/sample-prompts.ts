import type { PosterCategory } from './options';

export interface SamplePrompt {
  name: string;
  prompt: string;
  /** The colours that a template reads in it. */
  swatches: string[];
}

/** Each names its category and its colours, which is all that a template reads. The rest is for an image model. */
export const SAMPLE_PROMPTS: Record<PosterCategory, SamplePrompt[]> = {
  Corporate: [
    {
      name: 'Boardroom',
      prompt: 'Corporate style in navy and gold, a city skyline at dusk, calm and confident',
      swatches: ['#14306b', '#e3b341'],
    },
    {
      name: 'Evergreen',
      prompt: 'Corporate style in emerald and mint, glass architecture in morning sun',
      swatches: ['#0a8560', '#8fe6c2'],
    },
    {
      name: 'Heritage',
      prompt: 'Corporate style in burgundy and sand on cream, classic stone columns',
      swatches: ['#7a1533', '#e2c79c', '#faf3e5'],
    },
  ],
  Creative: [
    {
      name: 'Playground',
      prompt: 'Creative style in coral, yellow and teal, playful cut-paper shapes',
      swatches: ['#ff6b57', '#ffd23f', '#0e9c98'],
    },
    {
      name: 'Festival',
      prompt: 'Creative style in violet, pink and lime, bold confetti full of energy',
      swatches: ['#7440f0', '#ff7eb6', '#b6f03c'],
    },
    {
      name: 'Sunny Studio',
      prompt: 'Creative style in yellow, cobalt and orange, cheerful retro pop art',
      swatches: ['#ffd23f', '#1f4bd8', '#ff8420'],
    },
  ],
  Technical: [
    {
      name: 'Circuit',
      prompt: 'Technical style in midnight blue and cyan, glowing circuit traces',
      swatches: ['#122456', '#2bd9f5'],
    },
    {
      name: 'Terminal',
      prompt: 'Technical style in charcoal and lime, streams of data over a fine grid',
      swatches: ['#23272e', '#b6f03c'],
    },
    {
      name: 'Neural',
      prompt: 'Technical style in indigo and magenta, a network of connected points',
      swatches: ['#4136c4', '#f23ccf'],
    },
  ],
  'Modern Minimal': [
    {
      name: 'Gallery',
      prompt: 'Modern minimal style in terracotta and sand on cream, one simple sunlit form',
      swatches: ['#c65a38', '#e2c79c', '#faf3e5'],
    },
    {
      name: 'Nordic',
      prompt: 'Modern minimal style in forest green and sage on white, quiet open space',
      swatches: ['#1f5138', '#a3bb9b', '#ffffff'],
    },
    {
      name: 'Noir',
      prompt: 'Modern minimal style in black and gold, a dark backdrop with fine lines',
      swatches: ['#121316', '#e3b341'],
    },
  ],
};
