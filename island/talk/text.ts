/** A player's words without invisible characters, which could reverse the text round them or pass for a name. */
export const tidied = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/[\p{Cc}\p{Default_Ignorable_Code_Point}\p{Cf}\u2800§]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
