package dev.skep.compat;

/**
 * Keeps Skep's arrays and maps out of the branches of Hive's vectorized {@code if}, into which it
 * also turns {@code CASE} and {@code coalesce}. After a batch in which all rows took one branch,
 * the output shares that branch's elements, and overwrites them while it copies the next batch.
 */
public final class VectorizedBranches {
  private VectorizedBranches() {}

  /** Throws if Hive is vectorizing such a branch, as {@link VectorizedWindows#refuse} does. */
  public static void refuse(String function) {
    if (!HiveVersion.BEFORE_3 && HiveVersion.isVectorizingBranch()) {
      throw new UnsupportedOperationException(
          function
              + ": Hive's vectorized if, CASE and coalesce can give wrong arrays and maps, so this one"
              + " must run row by row");
    }
  }
}
