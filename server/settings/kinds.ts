import { z } from 'zod'

/** A sort of value. Files, variables and flags all give text, so one schema serves them all. */
export interface Kind<T> {
  /** Completes "it must be ...". */
  readonly allowed: string
  readonly schema: z.ZodType<T, string>
  /** No message shows the value. */
  readonly secret?: boolean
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
