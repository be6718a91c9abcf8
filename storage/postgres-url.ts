export const isPostgresUrl = (text: string): boolean => /^postgres(ql)?:\/\//i.test(text)

/** For messages: without the user, the password and the options. */
export function nameOfDatabase(url: string): string {
  if (!URL.canParse(url)) return 'PostgreSQL'
  const { host, pathname } = new URL(url)
  return `PostgreSQL at ${host}${pathname}`
}
