import { z } from 'zod'

/** A sort of value. Files, variables and flags all give text, so one schema serves them all. */
export interface Kind<T> {
  /** Completes "it must be ...". */
  readonly allowed: string
  readonly schema: z.ZodType<T, string>
  /** It takes a YAML list too, as lines. */
  readonly list?: boolean
  /** No message shows the value. */
  readonly secret?: boolean
  /** What a message calls a bad secret, if not "too long". */
  readonly fault?: string
}

const word = z.string().trim().toLowerCase()

const numeric = (pattern: RegExp, range: z.ZodNumber): z.ZodType<number, string> =>
  word.regex(pattern).transform(Number).pipe(range)

const WHOLE = /^[+-]?\d+$/

export const whole = (min: number, max: number): Kind<number> => ({
  allowed: `a whole number from ${min} to ${max}`,
  schema: numeric(WHOLE, z.number().min(min).max(max)),
})

export const even = (min: number, max: number): Kind<number> => ({
  allowed: `an even number from ${min} to ${max}`,
  schema: numeric(WHOLE, z.number().min(min).max(max).multipleOf(2)),
})

export const decimal = (min: number, max: number): Kind<number> => ({
  allowed: `a number from ${min} to ${max}`,
  schema: numeric(/^\+?(\d+\.?\d*|\.\d+)$/, z.number().min(min).max(max)),
})

export const yesOrNo: Kind<boolean> = {
  allowed: 'true or false',
  schema: word.pipe(z.stringbool({ truthy: ['true', 'yes', 'on', '1'], falsy: ['false', 'no', 'off', '0'] })),
}

export const text = (maxLength: number): Kind<string> => ({
  allowed: `text of at most ${maxLength} characters`,
  schema: z.string().max(maxLength),
})

export const secret = (maxLength: number): Kind<string> => ({ ...text(maxLength), secret: true })

/** As one value, they are parted by commas. */
export const paths = (most: number): Kind<readonly string[]> => ({
  allowed: `a list of at most ${most} paths`,
  list: true,
  schema: z
    .string()
    .transform((all) => all.split(/[,\n]/).flatMap((each) => each.trim() || []))
    .pipe(z.array(z.string().max(4096)).max(most)),
})

export const choice = <const T extends string>(names: readonly T[]): Kind<T> => ({
  allowed: `one of ${names.join(', ')}`,
  schema: word.pipe(z.enum(names)),
})

/** As in vanilla, a name's place in the list, from 0, stands for it too. */
export const numberedChoice = <const T extends string>(names: readonly T[]): Kind<T> => ({
  allowed: `one of ${names.join(', ')}`,
  schema: word.transform((name) => (/^\d$/.test(name) ? names[Number(name)] : name)).pipe(z.enum(names)),
})

export const host: Kind<string> = {
  allowed: 'an IP address or host name without a port, or empty',
  schema: word
    .transform((name) => name.replace(/^\[(.*)\]$/, '$1'))
    .pipe(z.union([z.ipv6(), z.string().regex(/^[\w.-]{0,253}$/)])),
}

/** Comes out with no slash at the end. */
export const webAddress: Kind<string> = {
  allowed: 'an http or https URL',
  schema: z
    .string()
    .trim()
    .pipe(z.url({ protocol: /^https?$/ }))
    .transform((url) => url.replace(/\/+$/, '')),
}

export const postgresUrl: Kind<string> = {
  allowed: 'a URL such as postgres://user:password@host/wyspa, or empty',
  secret: true,
  fault: 'no PostgreSQL URL',
  schema: z
    .string()
    .trim()
    .max(4096)
    .regex(/^(postgres(ql)?:\/\/.*)?$/i),
}

export const roleOrNone: Kind<'' | 'lobby' | 'islands'> = {
  allowed: 'lobby, islands, or empty',
  schema: word.pipe(z.enum(['', 'lobby', 'islands'])),
}

export const address: Kind<string> = {
  allowed: 'a host name or IP address, with or without a port, such as sky1.example.org:25566 or [::1]:25566, or empty',
  schema: word
    .regex(/^(([\w.-]{1,253}|\[[\da-f:.]{2,45}\])(:[1-9]\d{0,4})?)?$/)
    .refine((given) => Number(/:(\d+)$/.exec(given)?.[1] ?? 1) <= 65535),
}

export const serverName: Kind<string> = {
  allowed: 'at most 64 Latin letters, digits, dots, dashes and underscores',
  schema: z
    .string()
    .trim()
    .regex(/^[\w.-]{0,64}$/),
}
