/** Ways to make coins without end by trading alone. */
import { append } from './lists.ts'
import { type Effort, gainfulMix, type Process } from './simplex.ts'
import { type Fact, requirementsOf, type Step, type Trade } from './steps.ts'

const MAX_LOOPS = 20
/** For all searches together: about two seconds. */
const MAX_EFFORT = 400_000_000
/** A round is scaled by up to this much to make its runs whole. */
const MAX_SCALE = 720

export interface Loop {
  /** Coins for one round, on average. */
  readonly gain: number
  /** In an order in which they can be done. */
  readonly steps: readonly { readonly times: number; readonly action: string }[]
}

type Trading = Step & { readonly trade: Trade }
type Mix = Map<Trading, number>

const takings = ({ trade }: Trading, runs = 1) => (trade.coins ?? 0) * runs
const rounded = (value: number) => Number(value < 1 ? value.toPrecision(2) : value.toFixed(2))

/** The trades that a sale can follow from, with the goods that they take, numbered. */
function leadingToSales(trades: readonly Trading[]): { steps: Trading[]; goods: Map<Fact, number> } {
  const givers = new Map<Fact, Trading[]>()
  for (const step of trades) for (const given of step.gives.keys()) append(givers, given, step)
  const useful = new Set(trades.filter((step) => takings(step) > 0))
  const goods = new Map<Fact, number>()
  for (const { trade } of useful) {
    for (const taken of trade.takes.keys()) {
      if (goods.has(taken)) continue
      goods.set(taken, goods.size)
      for (const giver of givers.get(taken) ?? []) useful.add(giver)
    }
  }
  return { steps: [...useful], goods }
}

function processOf(step: Trading, goods: ReadonlyMap<Fact, number>): Process {
  const change = new Map<number, number>()
  for (const [good, count] of step.gives) if (goods.has(good)) change.set(goods.get(good)!, count)
  for (const [good, count] of step.trade.takes) {
    change.set(goods.get(good)!, (change.get(goods.get(good)!) ?? 0) - count)
  }
  return { change, gain: takings(step) }
}

function findMix(trades: readonly Trading[], effort: Effort): Mix | undefined {
  const { steps, goods } = leadingToSales(trades)
  const processes = steps.map((step) => processOf(step, goods))
  const runs = gainfulMix(processes, goods.size, effort)
  return runs && new Map([...runs].map(([index, times]) => [steps[index]!, times]))
}

/** Purchases first and sales last, and between them each step after those that supply it. */
function inOrder(steps: readonly Trading[]): Trading[] {
  const left = steps.toSorted((a, b) => Math.sign(takings(a)) - Math.sign(takings(b)))
  const [order, made] = [[] as Trading[], new Set<Fact>()]
  while (left.length > 0) {
    const ready = left.findIndex(
      (step) => takings(step) <= 0 && [...step.trade.takes.keys()].every((each) => made.has(each)),
    )
    const [next] = left.splice(Math.max(0, ready), 1)
    order.push(next!)
    for (const given of next!.gives.keys()) made.add(given)
  }
  return order
}

function describe(mix: Mix): Loop {
  const shown = inOrder([...mix.keys()]).filter(({ trade }) => trade.label)
  const least = Math.min(...shown.map((step) => mix.get(step)!))
  const isWhole = (value: number) => Math.abs(value - Math.round(value)) < 1e-6
  const scales = Array.from({ length: MAX_SCALE }, (_, index) => (index + 1) / least)
  const scale = scales.find((each) => shown.every((step) => isWhole(mix.get(step)! * each))) ?? scales[0]!
  return {
    gain: rounded(shown.reduce((sum, step) => sum + takings(step, mix.get(step)! * scale), 0)),
    steps: shown.map((step) => ({ times: rounded(mix.get(step)! * scale), action: step.trade.label })),
  }
}

/** What the next search goes without: a recipe in an operator's namespace, or else the largest sale. */
function culpritOf(mix: Mix): Trading {
  const steps = [...mix.keys()]
  const foreign = steps.find(({ trade }) => /^(?!wyspa:).*:/.test(trade.recipeId ?? ''))
  return foreign ?? steps.reduce((a, b) => (takings(b, mix.get(b)) > takings(a, mix.get(a)) ? b : a))
}

/** Among the trades that `reached` allows. Where it is `complete` and finds none, there is none. */
export function findLoops(steps: readonly Step[], reached: ReadonlySet<Fact>): { loops: Loop[]; complete: boolean } {
  const isOpen = (step: Step) => requirementsOf(step).every((options) => options.some((each) => reached.has(each)))
  let trades = steps.filter((step): step is Trading => step.trade !== undefined && isOpen(step))
  const [loops, effort] = [[] as Loop[], { left: MAX_EFFORT }]
  while (loops.length < MAX_LOOPS) {
    const mix = findMix(trades, effort)
    if (!mix) return { loops, complete: effort.left > 0 }
    loops.push(describe(mix))
    const culprit = culpritOf(mix)
    trades = trades.filter((step) => step !== culprit)
  }
  return { loops, complete: false }
}
