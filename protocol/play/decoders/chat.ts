import { decode } from '../../wire/codec.ts'
import { atMost, ProtocolError } from '../../wire/reader.ts'
import { encodeText, NOT_CHAT } from '../../wire/text.ts'
import type { Pending } from '../inbox.ts'
import type { Session } from '../session.ts'
import type { Decoders } from './decoder.ts'

const MAX_MESSAGE = 256
/** Longer completion requests are skipped. The chat box holds 256 characters; only a command block holds more. */
const MAX_COMPLETION = 2048

/** Where vanilla kicks for spam, we skip the line and say so. */
function typed({ connection, rates }: Session, kind: 'chat' | 'command', text: string): Pending {
  if (NOT_CHAT.test(text)) throw new ProtocolError('a message has a character that chat does not allow')
  if (rates[kind].allows(connection.receivedAt)) return kind === 'chat' ? { kind, message: text } : { kind, line: text }
  return () => {
    const content = encodeText({ text: connection.message('protocol-too-fast'), color: 'red' })
    return void connection.send('play/system_chat', { content, isActionBar: false })
  }
}

/** Signatures are read past and never checked: chat goes out as system messages. */
export const CHAT: Decoders = {
  chat_message: (reader, session) =>
    typed(session, 'chat', atMost(MAX_MESSAGE, decode('play/chat_message', reader).message)),

  chat_command: (reader, session) => typed(session, 'command', decode('play/chat_command', reader).command),

  chat_command_signed: (reader, session) =>
    typed(session, 'command', decode('play/chat_command_signed', reader).command),

  tab_complete(reader, { connection, rates }) {
    const { transactionId: requestId, text: line } = decode('play/tab_complete', reader)
    if (line.length > MAX_COMPLETION || !rates.complete.allows(connection.receivedAt)) return undefined
    return { kind: 'complete', requestId, line }
  },
}
