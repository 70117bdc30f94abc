package dev.skep.geo;

import java.util.function.Consumer;

/** A point that moves by the offsets of China's map coordinate systems. */
final class ChinaPoint {
  // The Krasovsky ellipsoid.
  private static final double SEMI_MAJOR_AXIS = 6_378_245;
  private static final double ECCENTRICITY_SQUARED = 0.006693421622965943;

  /** Each round of solving shrinks the error at least 25 times, so this leaves under 1 cm. */
  private static final double CLOSE_ENOUGH = 1e-6;

  private static final int MAX_ROUNDS = 10;

  double lng;
  double lat;

  boolean isInChinasBox() {
    return lng >= 72.004 && lng <= 137.8347 && lat >= 0.8293 && lat <= 55.8271;
  }

  void wgs84ToGcj02() {
    double x = lng - 105;
    double y = lat - 35;
    double root = Math.sqrt(Math.abs(x));
    double slowRipple = Degrees.sin(360 * x);
    double ripple = 20 * (Degrees.tripled(slowRipple) + slowRipple);
    double eastWaves = ripple + waves(x, 150, 300);
    double northWaves = ripple + waves(y, 160, 320);
    double metresEast = 300 + x + 2 * y + 0.1 * (x * x + x * y + root) + eastWaves * (2.0 / 3);
    double metresNorth =
        -100 + 2 * x + 3 * y + 0.2 * (y * y + root) + 0.1 * x * y + northWaves * (2.0 / 3);

    double sine = Degrees.sin(lat);
    double flattening = 1 - ECCENTRICITY_SQUARED * sine * sine;
    double degreesPerMetre = Math.sqrt(flattening) * (1 / (SEMI_MAJOR_AXIS * Degrees.RADIANS));
    lng += metresEast * (degreesPerMetre / Degrees.cos(lat));
    lat += metresNorth * (degreesPerMetre * flattening * (1 / (1 - ECCENTRICITY_SQUARED)));
  }

  private static double waves(double degrees, double medium, double longest) {
    double sine = Degrees.sin(60 * degrees);
    return 20 * Degrees.tripled(sine)
        + 40 * sine
        + medium * Degrees.sin(15 * degrees)
        + longest * Degrees.sin(6 * degrees);
  }

  /** Stretches and turns the point a little about (0, 0), then shifts it. */
  void gcj02ToBd09() {
    double stretch = 1 + 0.00002 * Degrees.sin(3000 * lat) / Math.sqrt(lng * lng + lat * lat);
    // So small an angle is its own sine.
    double turn = 0.000003 * Degrees.cos(3000 * lng);
    double cosine = 1 - turn * turn / 2;
    double turnedLng = lng * cosine - lat * turn;
    lat = stretch * (lat * cosine + lng * turn) + 0.006;
    lng = stretch * turnedLng + 0.0065;
  }

  /** Moves to the point that {@code shift} would bring here. */
  void undo(Consumer<ChinaPoint> shift) {
    double targetLng = lng;
    double targetLat = lat;
    double miss = Double.MAX_VALUE;
    for (int round = 0; round < MAX_ROUNDS && miss > CLOSE_ENOUGH; round++) {
      double guessLng = lng;
      double guessLat = lat;
      shift.accept(this);
      miss = Math.abs(lng - targetLng) + Math.abs(lat - targetLat);
      lng = guessLng - (lng - targetLng);
      lat = guessLat - (lat - targetLat);
    }
  }
}
