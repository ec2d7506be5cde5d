export const enLanguage = {
  'language.label': 'Language',
  'language.auto': 'As the browser',
  'language.failed': 'The language could not be loaded. Check the connection.',
  'text.sentence': '{text}.',
  'text.separator': '; ',
} as const;
