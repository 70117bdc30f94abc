package dev.skep.text;

import dev.skep.api.ArrayOut;
import dev.skep.api.Check;
import dev.skep.api.Utf8;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Aho and Corasick's automaton over code points. A state is a prefix of some keyword. */
final class KeywordSearch {
  private static final int MAX_BYTES = 4_000_000;
  private static final int ROOT = 0;
  private static final int MAX_SHORTCUTS = 1 << 18;

  /** Invalid bytes are symbols too, below the code points. */
  private static final int INVALID_BYTES = 128;

  static final class Builder {
    private final List<Utf8> keywords = new ArrayList<>();
    private long bytes;

    void add(@Nullable Utf8 keyword) {
      if (keyword != null && !keyword.isEmpty()) {
        bytes += keyword.byteLength();
        Check.argument(bytes <= MAX_BYTES, "the keywords have more than %s bytes", MAX_BYTES);
        Utf8 copy = new Utf8();
        copy.wrap(keyword.toByteArray(), 0, keyword.byteLength());
        keywords.add(copy);
      }
    }

    KeywordSearch build() {
      return new KeywordSearch(keywords);
    }
  }

  // An open-addressed table from a state and a symbol to the next state. ROOT marks a free slot.
  private final long[] edges;
  private final int[] targets;
  private final int hashShift;

  /** For each state, its longest proper suffix that is a state. */
  private final int[] fallback;

  /** For each state, its longest suffix that is a keyword, or ROOT. */
  private final int[] match;

  private final int[] byteLength;
  private final boolean[] reported;

  /** Numbers the keywords' symbols from 1. Any other symbol is 0. */
  private final int[] letterOf;

  private final int letters;

  /** The result of {@link #step} for each letter in the shallowest states, where most time goes. */
  private final int[] shortcuts;

  private final int statesWithShortcuts;

  /** A row's matches: the start in the high half, the state in the low half. */
  private final long[] found;

  private KeywordSearch(List<Utf8> keywords) {
    int maxStates = 1 + (int) symbolsOf(keywords).count();
    edges = new long[Integer.highestOneBit(maxStates) * 4];
    targets = new int[edges.length];
    hashShift = Long.numberOfLeadingZeros(edges.length - 1);
    fallback = new int[maxStates];
    match = new int[maxStates];
    byteLength = new int[maxStates];
    reported = new boolean[maxStates];
    found = new long[keywords.size()];
    int states = addStates(keywords);

    // In order, the ASCII letters of a state share a cache line or two.
    int[] alphabet =
        IntStream.concat(IntStream.of(-1), symbolsOf(keywords).distinct().sorted()).toArray();
    letters = alphabet.length;
    letterOf = new int[Arrays.stream(alphabet).max().getAsInt() + 1];
    for (int letter = 1; letter < letters; letter++) {
      letterOf[alphabet[letter]] = letter;
    }
    statesWithShortcuts = Math.min(states, MAX_SHORTCUTS / letters);
    shortcuts = new int[statesWithShortcuts * letters];
    for (int i = 0; i < shortcuts.length; i++) {
      int state = i / letters;
      int next = targets[slotOf(state, alphabet[i % letters])];
      boolean fallsBack = next == ROOT && state != ROOT;
      shortcuts[i] = fallsBack ? shortcuts[fallback[state] * letters + i % letters] : next;
    }
  }

  /** Adds states one symbol deeper at a time, so that each one's suffixes are there before it. */
  private int addStates(List<Utf8> keywords) {
    int[] reached = new int[keywords.size()];
    int[] unfinished = IntStream.range(0, keywords.size()).toArray();
    int states = 1;
    for (int count = unfinished.length, kept; count > 0; count = kept) {
      kept = 0;
      for (int i = 0; i < count; i++) {
        int index = unfinished[i];
        Utf8 keyword = keywords.get(index);
        int parent = reached[index];
        int symbol = symbolAt(keyword, byteLength[parent]);
        int slot = slotOf(parent, symbol);
        if (targets[slot] == ROOT) {
          int added = states++;
          fallback[added] = parent == ROOT ? ROOT : step(fallback[parent], symbol);
          match[added] = match[fallback[added]];
          byteLength[added] = byteLength[parent] + sizeOf(symbol);
          edges[slot] = edge(parent, symbol);
          targets[slot] = added;
        }
        int state = targets[slot];
        reached[index] = state;
        if (byteLength[state] == keyword.byteLength()) {
          match[state] = state;
        } else {
          unfinished[kept++] = index;
        }
      }
    }
    return states;
  }

  void findAll(Utf8 text, ArrayOut<Utf8> out) {
    int count = 0;
    int state = ROOT;
    for (int i = 0; i < text.byteLength(); ) {
      int symbol = symbolAt(text, i);
      i += sizeOf(symbol);
      int letter = symbol < letterOf.length ? letterOf[symbol] : 0;
      state =
          state < statesWithShortcuts ? shortcuts[state * letters + letter] : step(state, symbol);
      // The suffixes of a reported keyword were reported with it.
      for (int hit = match[state]; hit != ROOT && !reported[hit]; hit = match[fallback[hit]]) {
        reported[hit] = true;
        found[count++] = ((long) (i - byteLength[hit]) << 32) | hit;
      }
    }
    // Of two keywords that start together, the shorter has the earlier state.
    Arrays.sort(found, 0, count);
    for (int i = 0; i < count; i++) {
      int start = (int) (found[i] >> 32);
      int hit = (int) found[i];
      reported[hit] = false;
      out.next().text().append(text, start, start + byteLength[hit]);
    }
  }

  private int step(int from, int symbol) {
    for (int state = from; ; state = fallback[state]) {
      int next = targets[slotOf(state, symbol)];
      if (next != ROOT || state == ROOT) {
        return next;
      }
    }
  }

  private int slotOf(int state, int symbol) {
    long edge = edge(state, symbol);
    int slot = (int) ((edge * 0x9e3779b97f4a7c15L) >>> hashShift);
    while (targets[slot] != ROOT && edges[slot] != edge) {
      slot = (slot + 1) & (edges.length - 1);
    }
    return slot;
  }

  private static long edge(int state, int symbol) {
    return ((long) symbol << 32) | state;
  }

  private static int symbolAt(Utf8 text, int index) {
    int codePoint = text.codePointAt(index);
    return INVALID_BYTES + (codePoint == Utf8.INVALID ? text.byteAt(index) : codePoint);
  }

  private static int sizeOf(int symbol) {
    return Utf8.sizeOf(symbol - INVALID_BYTES);
  }

  private static IntStream symbolsOf(List<Utf8> keywords) {
    IntStream.Builder symbols = IntStream.builder();
    for (Utf8 keyword : keywords) {
      for (int i = 0; i < keyword.byteLength(); i = keyword.next(i)) {
        symbols.add(symbolAt(keyword, i));
      }
    }
    return symbols.build();
  }
}
