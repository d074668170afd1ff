import { configureLocalization, type LocaleModule } from '@lit/localize';
import * as z from 'zod';
import { isLanguage, LANGUAGES, type Language } from './languages.ts';

type Translation = [messages: LocaleModule, zod: { default(): { localeError: z.core.$ZodErrorMap } }];

/** zod words what is wrong with a saved game's JSON. */
const LOADERS: Readonly<Record<Exclude<Language, 'en'>, () => Promise<Translation>>> = {
  es: () => Promise.all([import('./generated/es.ts'), import('zod/v4/locales/es.js')]),
  de: () => Promise.all([import('./generated/de.ts'), import('zod/v4/locales/de.js')]),
};

const loaded = new Map<string, Translation>();

const { getLocale, setLocale } = configureLocalization({
  sourceLocale: 'en',
  targetLocales: Object.keys(LANGUAGES),
  async loadLocale(language) {
    if (!isLanguage(language) || language === 'en') return { templates: {} };
    const translation = await LOADERS[language]();
    loaded.set(language, translation);
    return translation[0];
  },
});

z.config({ customError: (issue) => loaded.get(getLocale())?.[1].default().localeError(issue) });

/** Turns the whole page to a language. If its translation does not load, nothing changes and the answer is false. */
export async function speak(language: Language): Promise<boolean> {
  try {
    await setLocale(language);
    return true;
  } catch {
    // Otherwise the runtime would answer the next request for that language with this same failure.
    await setLocale(getLocale());
    return false;
  } finally {
    document.documentElement.lang = getLocale();
  }
}

/** Whether a text is already one of the page's own, in the language that it speaks. */
export function isTranslation(text: string): boolean {
  return Object.values(loaded.get(getLocale())?.[0].templates ?? {}).includes(text);
}
