import { oncePerLanguage } from '../../platform/once-per-language';
import type { Night } from '../night';

/** Works a view out once for each state of a night. */
export const once = <View>(make: (night: Night) => View) => oncePerLanguage(make);
