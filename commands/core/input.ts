/** A line and a place in it. */
export class Input {
  constructor(
    readonly line: string,
    public at = 0,
  ) {}

  get rest(): string {
    return this.line.slice(this.at)
  }

  get ended(): boolean {
    return this.at >= this.line.length
  }

  /** The next character, or '' at the end. */
  get next(): string {
    return this.line.charAt(this.at)
  }

  /** What comes before the next space, without taking it. */
  get nextWord(): string {
    return /^\S*/.exec(this.rest)![0]
  }

  word(): string {
    return this.take(/\S*/y)![0]
  }

  /** Takes what a sticky (`y`) pattern matches here, or nothing. */
  take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at
    const match = pattern.exec(this.line) ?? undefined
    if (match) this.at += match[0].length
    return match
  }

  /** Takes `text` if it comes next. */
  skip(text: string): boolean {
    const found = this.line.startsWith(text, this.at)
    if (found) this.at += text.length
    return found
  }

  /** False if there were none. */
  skipSpaces(): boolean {
    return this.take(/\s+/y) !== undefined
  }
}
