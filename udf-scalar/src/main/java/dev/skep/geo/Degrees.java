package dev.skep.geo;

/**
 * Angles in degrees. {@link Math}'s last digit may differ between JVMs, and {@link StrictMath} is
 * slow before Java 21, so these use a table and Taylor series in plain arithmetic, which is the
 * same everywhere.
 */
final class Degrees {
  static final double RADIANS = Math.PI / 180;

  private static final int STEPS = 512;
  private static final int QUARTER = STEPS / 4;
  private static final double STEP = 360.0 / STEPS;

  /** The sine at each step around the circle. */
  private static final double[] SINES = new double[STEPS];

  /** Adding this rounds a number to an integer, which the sum's low bits then hold. */
  private static final double ROUNDER = 0x1.8p52;

  private static final double[] ARCSINE = new double[12];

  /** Up to here, the terms that the arcsine's series leaves out are below a double's precision. */
  private static final double SMALL_SINE = 0.25;

  static {
    // Mirroring the first quarter keeps the zeros exact.
    for (int i = 0; i <= QUARTER; i++) {
      double sine = StrictMath.sin(i * STEP * RADIANS);
      SINES[(STEPS - i) % STEPS] = -sine;
      SINES[2 * QUARTER + i] = -sine;
      SINES[2 * QUARTER - i] = sine;
      SINES[i] = sine;
    }
    ARCSINE[0] = 1;
    for (int n = 1; n < ARCSINE.length; n++) {
      ARCSINE[n] = ARCSINE[n - 1] * (2 * n - 1) * (2 * n - 1) / (2 * n * (2 * n + 1));
    }
  }

  private Degrees() {}

  /** False for NaN too. */
  static boolean isPoint(double lng, double lat) {
    return Math.abs(lng) <= 180 && Math.abs(lat) <= 90;
  }

  static double sin(double degrees) {
    return sin(degrees, 0);
  }

  static double cos(double degrees) {
    return sin(degrees, QUARTER);
  }

  /** Turns from the nearest step by the little that is left. */
  private static double sin(double degrees, int stepsAhead) {
    double rounded = degrees * (1 / STEP) + ROUNDER;
    int step = (int) Double.doubleToRawLongBits(rounded) + stepsAhead;
    double rest = (degrees - (rounded - ROUNDER) * STEP) * RADIANS;
    double square = rest * rest;
    double restSine = rest + rest * square * (square * (1.0 / 120) - 1.0 / 6);
    double restVersine = square * (0.5 - square * (1.0 / 24));
    double sine = SINES[step & (STEPS - 1)];
    return sine + (SINES[(step + QUARTER) & (STEPS - 1)] * restSine - sine * restVersine);
  }

  /** The sine of three times the angle that has this sine. */
  static double tripled(double sine) {
    return sine * (3 - 4 * sine * sine);
  }

  /** The angle, in radians, that has this sine from 0 to 1. */
  static double arcOf(double sine) {
    if (sine > SMALL_SINE) {
      return StrictMath.asin(sine);
    }
    double square = sine * sine;
    double fourth = square * square;
    double eighth = fourth * fourth;
    // Terms in groups need not wait for each other.
    double early = twoTerms(0, square) + fourth * twoTerms(2, square);
    double middle = twoTerms(4, square) + fourth * twoTerms(6, square);
    double late = twoTerms(8, square) + fourth * twoTerms(10, square);
    return sine * (early + eighth * (middle + eighth * late));
  }

  private static double twoTerms(int first, double square) {
    return ARCSINE[first] + ARCSINE[first + 1] * square;
  }
}
