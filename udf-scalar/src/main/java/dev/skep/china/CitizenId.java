package dev.skep.china;

import dev.skep.api.DateTime;
import dev.skep.api.Utf8;

/** Reads a citizen's identity number by GB 11643: region, birthday, serial and check digit. */
final class CitizenId {
  private static final int LENGTH = 18;
  private static final int OLD_LENGTH = 15;
  private static final int REGION_DIGITS = 6;
  private static final int[] WEIGHTS = {7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2};
  private static final String CHECK_DIGITS = "10X98765432";

  private final Utf8 id = new Utf8();
  private final Utf8 region = new Utf8();
  private final DateTime birth = new DateTime();
  private int monthAt;

  /** Returns false if the number is not valid. */
  boolean tryRead(Utf8 text) {
    id.wrapTrimmed(text);
    boolean isOld = id.byteLength() == OLD_LENGTH;
    if (!isOld && id.byteLength() != LENGTH) {
      return false;
    }
    int sum = 0;
    for (int i = 0, digits = isOld ? OLD_LENGTH : LENGTH - 1; i < digits; i++) {
      int digit = id.byteAt(i) - '0';
      if (digit < 0 || digit > 9) {
        return false;
      }
      sum += digit * WEIGHTS[i];
    }
    monthAt = REGION_DIGITS + (isOld ? 2 : 4);
    int century = isOld ? 19 : twoDigits(REGION_DIGITS);
    return (isOld || hasCheckDigit(sum))
        && id.byteAt(0) != '0'
        && century >= 18
        && century <= 20
        && birth.trySetDate(
            century * 100 + twoDigits(monthAt - 2), twoDigits(monthAt), twoDigits(monthAt + 2));
  }

  Utf8 region() {
    region.wrap(id, 0, REGION_DIGITS);
    return region;
  }

  DateTime birth() {
    return birth;
  }

  /** The three digits after the birthday are odd for men. */
  boolean isMale() {
    return id.byteAt(monthAt + "MMddNN".length()) % 2 == 1;
  }

  private boolean hasCheckDigit(int sum) {
    byte last = id.byteAt(LENGTH - 1);
    return (last == 'x' ? 'X' : last) == CHECK_DIGITS.charAt(sum % 11);
  }

  private int twoDigits(int at) {
    return (id.byteAt(at) - '0') * 10 + id.byteAt(at + 1) - '0';
  }
}
