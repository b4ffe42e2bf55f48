// The limits, and the helpers that every part uses.

const LIMITS = { dice: 1000, sides: 1e6, nesting: 100, expansions: 1e6, characters: 2e7, number: 1e15 };
const EXPLOSIONS = 9;
const ATTEMPTS = 30;
const UNFORESEEN = 20000;
const [OPEN, REROLLED, SECRET] = [0, 1, 2];

class RollError extends Error {}
const fail = (message) => {
  throw new RollError(message);
};
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);
const nameKey = (name) =>
  name
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "-");
