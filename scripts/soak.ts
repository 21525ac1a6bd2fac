import { Scene } from '../test/support/scene.js';
import { soak } from '../test/support/soak.js';

const [kills = 200, seed = 1] = process.argv.slice(2).map(Number);
const scene = new Scene();
await scene.discord.listen();
const { guesses, lessons } = await soak(scene, kills, seed).finally(() => scene.close());
console.log(
  `${kills} kills with seed ${seed}: all ${guesses} confirmed guesses and ${lessons} confirmed lessons survived.`,
);
