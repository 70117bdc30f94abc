package dev.skep.map;

import dev.skep.api.ArrayIn;
import dev.skep.api.MapIn;
import dev.skep.api.MapOut;
import dev.skep.api.Value;
import dev.skep.api.ValueSet;

/** Picks a map's entries by whether their keys are listed. */
final class KeyFilter {
  private final ValueSet listed = ValueSet.create();
  private final boolean keepsListed;

  KeyFilter(boolean keepsListed) {
    this.keepsListed = keepsListed;
  }

  <K extends Value, V extends Value> void filter(
      MapIn<K, V> map, ArrayIn<K> keys, MapOut<K, V> out) {
    listed.setTo(keys);
    for (int i = 0; i < map.size(); i++) {
      if (listed.contains(map.keys().peek(i)) == keepsListed) {
        out.putFrom(map.keys(), map.values(), i);
      }
    }
  }
}
