/** For `testGame({ wrapStorage })`: each override gets a function that makes the real call, then the call's arguments. */
export const faultyStorage = (overrides) => (storage) =>
  new Proxy(storage, {
    get(_, name) {
      const real = (args) => storage[name](...args)
      return (...args) => (overrides[name] ? overrides[name](() => real(args), ...args) : real(args))
    },
  })
