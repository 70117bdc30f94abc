package dev.skep.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Map.Entry;

/** Draws a bar for each function's speed-up, from the best to the worst, as SVG. */
final class Chart {
  private static final int PANELS = 3;
  private static final int PANEL_WIDTH = 330;
  private static final int ROW_HEIGHT = 14;
  private static final int TOP = 62;

  /** Within a panel: where names end, where 1x is, and the length of a doubling. */
  private static final int NAMES_END = 138;

  private static final int PARITY = 170;
  private static final int DOUBLING = 22;

  private final StringBuilder svg = new StringBuilder();

  private Chart() {}

  static String of(Map<String, Double> speedUps) {
    List<Entry<String, Double>> ranked = new ArrayList<>(speedUps.entrySet());
    ranked.sort(Entry.<String, Double>comparingByValue().reversed());
    return new Chart().draw(ranked);
  }

  private String draw(List<Entry<String, Double>> ranked) {
    int rows = (ranked.size() + PANELS - 1) / PANELS;
    int bottom = TOP + rows * ROW_HEIGHT;
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' font-family='sans-serif' font-size='11'>",
        PANELS * PANEL_WIDTH, bottom + 10);
    add("<rect width='100%%' height='100%%' fill='white'/>");
    add("<text x='10' y='20' font-size='15'>Speed-up per row over the fastest peer</text>");
    add(
        "<text x='10' y='36' fill='#555'>The geometric mean of each function's measurements, on a"
            + " logarithmic scale. Orange is under 2x.</text>");
    for (int panel = 0; panel < PANELS; panel++) {
      for (int mark : new int[] {1, 2, 4, 16}) {
        int x = panel * PANEL_WIDTH + position(mark);
        add("<path d='M%d %dV%d' stroke='#ccc'/>", x, TOP - 2, bottom);
        add("<text x='%d' y='%d' text-anchor='middle' fill='#555'>%dx</text>", x, TOP - 6, mark);
      }
    }
    for (int i = 0; i < ranked.size(); i++) {
      bar(ranked.get(i), i / rows * PANEL_WIDTH, TOP + i % rows * ROW_HEIGHT);
    }
    return svg.append("</svg>\n").toString();
  }

  private void bar(Entry<String, Double> function, int left, int top) {
    double speedUp = function.getValue();
    int end = position(speedUp);
    add(
        "<text x='%d' y='%d' text-anchor='end'>%s</text>",
        left + NAMES_END, top + 10, function.getKey());
    add(
        "<path d='M%d %dH%d' stroke-width='9' stroke='%s'/>",
        left + PARITY, top + 6, left + end, speedUp < Measurement.TARGET ? "#d9730d" : "#2a6fbb");
    add("<text x='%d' y='%d'>%.1f</text>", left + Math.max(end, PARITY) + 4, top + 10, speedUp);
  }

  private static int position(double speedUp) {
    double doublings = Math.log(speedUp) / Math.log(2);
    return PARITY + (int) Math.round(DOUBLING * Math.max(-1.3, Math.min(doublings, 6)));
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
