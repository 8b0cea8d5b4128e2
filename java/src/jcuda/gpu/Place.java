package jcuda.gpu;

import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayDeque;
import java.util.Deque;

/** Where a source or a header lies: in a file, or in a resource. */
final class Place {
    /** What the compiler calls it. Two places with the same content but different names are different headers. */
    final String name;

    /** One of these two is null. */
    private final Path file;
    private final Class<?> owner;

    private Place(String name, Path file, Class<?> owner) {
        this.name = name;
        this.file = file;
        this.owner = owner;
    }

    static Place file(Path file) {
        Path whole = file.toAbsolutePath().normalize();
        return new Place(whole.toString().replace('\\', '/'), whole, null);
    }

    /** For text that was never saved. Its neighbours are the files of the working directory. */
    static Place unsaved(String name) {
        return new Place(name, Paths.get("unsaved").toAbsolutePath(), null);
    }

    static Place resource(Class<?> owner, String name) {
        return new Place(owner.getName().replace('.', '/'), null, owner).resourceBeside(name);
    }

    /** The place that {@code #include "relative"} means here, or null if nothing is there. */
    Place neighbour(String relative) {
        if (file == null) {
            Place place = resourceBeside(relative);
            return owner.getResource("/" + place.name) == null ? null : place;
        }
        return inFolder(file.getParent(), relative);
    }

    static Place inFolder(Path folder, String relative) {
        try {
            Path found = folder.resolve(relative);
            // The real path, so that "#pragma once" knows a header that is reached through a link.
            return Files.isRegularFile(found) ? file(found.toRealPath()) : null;
        } catch (InvalidPathException | IOException unreachable) {
            return null;
        }
    }

    /** A jar does not understand "..". */
    private Place resourceBeside(String relative) {
        Deque<String> parts = new ArrayDeque<>();
        for (String part : (relative.startsWith("/") ? relative : name + "/../" + relative).split("/")) {
            if (part.equals("..")) {
                parts.pollLast();
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return new Place(String.join("/", parts), null, owner);
    }

    byte[] bytes() {
        try {
            return file == null ? resourceBytes() : Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + name + ": " + e, e);
        }
    }

    private byte[] resourceBytes() throws IOException {
        try (InputStream in = owner.getResourceAsStream("/" + name)) {
            if (in == null) {
                throw new FileNotFoundException("the loader of " + owner.getName() + " has no such resource");
            }
            ByteArrayOutputStream all = new ByteArrayOutputStream();
            byte[] piece = new byte[8192];
            for (int count = in.read(piece); count >= 0; count = in.read(piece)) {
                all.write(piece, 0, count);
            }
            return all.toByteArray();
        }
    }

    String text() {
        return clean(new String(bytes(), StandardCharsets.UTF_8));
    }

    /** Drops a byte-order mark, and gives every line the same end. C would stop reading at a NUL. */
    String clean(String text) {
        if (text.indexOf('\0') >= 0) {
            throw new IllegalArgumentException(
                name + " has NUL characters, so it is UTF-16 or no text at all. Save it as UTF-8.");
        }
        return (text.startsWith("\uFEFF") ? text.substring(1) : text).replace("\r\n", "\n").replace('\r', '\n');
    }
}
