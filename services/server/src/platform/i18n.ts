import { english } from '@tradecraft/contracts';

/** A message becomes text here, on its way out. What is stored or decided stays a `Message`. */
export const { t, render } = english;
