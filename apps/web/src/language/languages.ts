/** Each in its own words, so that someone lost in another language finds theirs. */
export const LANGUAGES = { en: 'English', es: 'Español', de: 'Deutsch' } as const;

export type Language = keyof typeof LANGUAGES;

export function isLanguage(tag: string | undefined): tag is Language {
  return Object.keys(LANGUAGES).some((language) => language === tag);
}

/** The first of these tags that is spoken here, whatever its region. */
export function bestLanguage(tags: readonly string[]): Language {
  return tags.map((tag) => tag.toLowerCase().split('-')[0]).find(isLanguage) ?? 'en';
}
