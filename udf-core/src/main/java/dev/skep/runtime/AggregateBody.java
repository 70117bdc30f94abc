package dev.skep.runtime;

import dev.skep.api.BytesIn;
import dev.skep.api.BytesOut;

/**
 * The logic of one aggregate overload at one call site.
 *
 * @param <S> the state of one group
 */
public interface AggregateBody<S> {
  S newState();

  /** Adds the {@link Call}'s current arguments. */
  void add(S state);

  /** Adds another state of the same group, which is not used afterwards. */
  void merge(S state, S other);

  /** Writes the {@link Call}'s result, leaving the state able to take more rows. */
  void result(S state);

  void write(S state, BytesOut out);

  /** Fills a new state from what {@link #write} wrote. */
  void read(S state, BytesIn in);

  /** Roughly the bytes of heap that the state retains, found in constant time. */
  long memorySize(S state);

  /** Generated bodies have a copy of their own, so that a row costs one virtual call. */
  default long addAndMeasure(S state) {
    add(state);
    return memorySize(state);
  }
}
