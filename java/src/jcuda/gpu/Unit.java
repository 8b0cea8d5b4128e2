package jcuda.gpu;

import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A source with all of the program's own headers that it may include, read at one moment. NVRTC gets them as text. So
 * it can include resources, and the cache's key is made from exactly what is compiled.
 */
final class Unit {
    private static final Pattern INCLUDE =
        Pattern.compile("(?m)^[ \\t]*#[ \\t]*include\\b[ \\t]*(?:\"([^\"\\n]+)\"|<([^>\\n]+)>)?");
    private static final Pattern FOLDER_OPTION = Pattern.compile("(?:-I|--include-path)[= ]?(.+)");

    final Source source;
    final String text;
    /** By the names that the texts here include them under. */
    final Map<String, String> headers = new TreeMap<>();

    private final List<Path> folders = new ArrayList<>();
    private final Set<String> found = new HashSet<>();
    private final Deque<Place> unread = new ArrayDeque<>();
    private boolean isComplete = true;

    Unit(Source source) {
        this.source = source;
        for (String option : source.options) {
            Matcher folder = FOLDER_OPTION.matcher(option);
            if (folder.matches() && !folder.group(1).equals("=")) {
                folders.add(Paths.get(folder.group(1)));
            } else if (option.matches("(-I|-include|--include-path|--pre-include|--?(use-)?pch).*")) {
                isComplete = false;
            }
        }
        text = resolve(source.place, source.text);
        source.headers.forEach((name, header) -> headers.put(name, resolve(source.place, header)));
        for (Place place = unread.poll(); place != null; place = unread.poll()) {
            headers.put(place.name, resolve(place, place.text()));
        }
    }

    /** False if NVRTC may read files of the program's that are not here, as it does for {@code #include MACRO}. */
    boolean isComplete() {
        return isComplete;
    }

    /** Gives each include that can be found its full name. The rest are CUDA's own, or in code that is switched off. */
    private String resolve(Place place, String code) {
        isComplete &= !code.contains("__has_include");
        StringBuffer resolved = new StringBuffer();
        Matcher include = INCLUDE.matcher(code);
        while (include.find()) {
            isComplete &= include.group(1) != null || include.group(2) != null;
            Place header = find(place, include.group(1), include.group(2));
            if (header != null) {
                include.appendReplacement(resolved, Matcher.quoteReplacement("#include \"" + header.name + "\""));
                if (found.add(header.name)) {
                    unread.add(header);
                }
            }
        }
        return include.appendTail(resolved).toString();
    }

    private Place find(Place includer, String quoted, String bracketed) {
        String name = quoted == null ? bracketed : quoted;
        if (name == null || source.headers.containsKey(name)) {
            return null;
        }
        Place header = quoted == null ? null : includer.neighbour(name);
        for (int index = 0; header == null && index < folders.size(); index++) {
            header = Place.inFolder(folders.get(index), name);
        }
        return header;
    }
}
