package jcuda.internal;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.URL;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/**
 * Files on the class path that are too large to extract at every start, and so are kept in the user's cache.
 *
 * <p>A bundle's resources lie in {@code META-INF/jcuda-rs/PLATFORM/NAME/}. The first line of its {@code index} is a
 * name for exactly these contents. Each further line has a file's CRC-32, a space, and the file's path.
 */
final class Bundle {
    private static final Map<String, Path> UNPACKED = new HashMap<>();

    /** A JVM may hold only one lock on a file, and a literal is the same object in all its class loaders. */
    private static final Object ONE_IN_THIS_JVM = "jcuda-rs unpacks a bundle";

    private final String name;
    private final String resources;
    private final List<String> index;

    private Bundle(String name, String resources, List<String> index) {
        this.name = name;
        this.resources = resources;
        this.index = index;
    }

    /** Returns the bundle of this name for this platform, or null if the class path has none. */
    static Bundle find(String name) throws IOException {
        String resources = NativeLibrary.resourceFolder() + name + "/";
        URL index = Extractor.find(resources + "index");
        if (index == null) {
            return null;
        }
        try (BufferedReader in = new BufferedReader(
            new InputStreamReader(Extractor.open(index), StandardCharsets.UTF_8))) {
            return new Bundle(name, resources, in.lines().collect(Collectors.toList()));
        }
    }

    /** Unpacks the bundle of this name and returns its folder, or null if there is none. The loader calls this. */
    static String folderOf(String name) throws IOException {
        Bundle bundle = find(name);
        return bundle == null ? null : bundle.unpack().toString();
    }

    /** Differs between any two bundles whose contents differ. */
    String identity() {
        return index.get(0);
    }

    /** Returns a folder with all the files, after writing those that are absent or damaged. */
    private Path unpack() throws IOException {
        // An interrupted thread can use no channel.
        boolean interrupted = Thread.interrupted();
        try {
            synchronized (ONE_IN_THIS_JVM) {
                if (!UNPACKED.containsKey(name)) {
                    UNPACKED.put(name, unpackSomewhere());
                }
                return UNPACKED.get(name);
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private Path unpackSomewhere() throws IOException {
        try {
            return unpackInto(UserCache.folder(identity()));
        } catch (IOException inCache) {
            try {
                return unpackInto(UserCache.temporaryFolder(identity()));
            } catch (IOException e) {
                throw new IOException("no folder could hold it (name one with -D" + UserCache.PROPERTY + ")\n    "
                    + inCache + "\n    " + e, e);
            }
        }
    }

    private Path unpackInto(Path folder) throws IOException {
        Path lock = folder.resolve("lock");
        try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (!lock.toFile().setExecutable(true) || !Files.isExecutable(lock)) {
                throw new IOException("no library can be loaded from " + folder + ", which is mounted noexec");
            }
            channel.lock();
            for (String line : index.subList(1, index.size())) {
                String[] fields = line.split(" ", 2);
                restore(folder, fields[1], Long.parseLong(fields[0], 16));
            }
        }
        return folder;
    }

    private void restore(Path folder, String path, long checksum) throws IOException {
        Path file = folder.resolve(path);
        if (Files.isReadable(file) && checksum(file) == checksum) {
            return;
        }
        URL resource = Extractor.find(resources + path);
        if (resource == null) {
            throw new IOException("the class path lacks " + resources + path);
        }
        // Another process may have the old file mapped, so it is replaced and not overwritten.
        Path partial = folder.resolve("partial");
        try (InputStream bytes = Extractor.open(resource)) {
            Files.copy(bytes, partial, StandardCopyOption.REPLACE_EXISTING);
            if (checksum(partial) != checksum) {
                throw new IOException(resource + " is damaged");
            }
            Files.createDirectories(file.getParent());
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private static long checksum(Path file) throws IOException {
        CRC32 crc = new CRC32();
        byte[] chunk = new byte[1 << 16];
        try (InputStream in = Files.newInputStream(file)) {
            for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                crc.update(chunk, 0, count);
            }
        }
        return crc.getValue();
    }
}
