/** Adds an item to the list under its key. */
export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}

export function groupBy<Key, Item>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

/** Sets a value in a map of maps. */
export function setIn<Key, Inner, Value>(
  maps: Map<Key, Map<Inner, Value>>,
  key: Key,
  inner: Inner,
  value: Value,
): void {
  if (!maps.get(key)?.set(inner, value)) maps.set(key, new Map([[inner, value]]));
}
