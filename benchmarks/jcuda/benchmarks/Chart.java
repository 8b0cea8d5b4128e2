package jcuda.benchmarks;

import java.util.Locale;

/** Draws the headline rows as bars, in SVG. */
final class Chart {
    private static final String[] ROWS = {"launch, 12 parameters", "solver", "upload 1 GiB", "download 1 GiB"};
    private static final int COLUMNS = 2;
    private static final int PANEL_WIDTH = 400;
    private static final int LABEL_WIDTH = 100;
    private static final int LONGEST_BAR = 230;
    private static final int LINE = 20;

    private Chart() {
    }

    static String of(Results results) {
        int panelHeight = LINE * (results.contenders.size() + 2);
        StringBuilder svg = new StringBuilder();
        add(svg, "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d'"
            + " font-family='sans-serif' font-size='12'>", COLUMNS * PANEL_WIDTH, ROWS.length / COLUMNS * panelHeight);
        add(svg, "<rect width='100%%' height='100%%' fill='white'/>");
        for (int index = 0; index < ROWS.length; index++) {
            add(svg, "<g transform='translate(%d %d)'>", index % COLUMNS * PANEL_WIDTH, index / COLUMNS * panelHeight);
            panel(svg, results, ROWS[index]);
            add(svg, "</g>");
        }
        return svg + "</svg>\n";
    }

    private static void panel(StringBuilder svg, Results results, String row) {
        String unit = results.unit(row);
        double most = results.contenders.stream().mapToDouble(contender -> results.median(contender, row))
            .filter(Double::isFinite).max().orElse(1);
        add(svg, "<text x='10' y='%d' font-weight='bold'>%s (%s, %s is better)</text>", LINE, row, unit,
            "GB/s".equals(unit) ? "more" : "less");
        int y = LINE;
        for (String contender : results.contenders) {
            double value = results.median(contender, row);
            if (Double.isFinite(value)) {
                y += LINE;
                double width = LONGEST_BAR * value / most;
                String colour = contender.matches("jcuda-rs|jcuda.gpu|natives only") ? "#d9622b" : "#9aa5b1";
                add(svg, "<text x='10' y='%d'>%s</text>", y, contender);
                add(svg, "<rect x='%d' y='%d' width='%.1f' height='14' fill='%s'/>",
                    LABEL_WIDTH, y - 11, width, colour);
                add(svg, "<text x='%.1f' y='%d'>%s</text>", LABEL_WIDTH + width + 5, y, Results.format(value));
            }
        }
    }

    private static void add(StringBuilder svg, String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
