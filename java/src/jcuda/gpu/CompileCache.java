package jcuda.gpu;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.ReentrantLock;
import java.util.zip.CRC32;
import jcuda.internal.UserCache;

/**
 * The results of earlier compiles: the latest in memory, and more on disk. Threads that want the same one share a
 * compile. Processes may each do it, and replace each other's file in one step. Whatever goes wrong is a miss.
 */
final class CompileCache {
    /** Part of each key. It must change with {@link Binary}'s format, and with what {@link Compiler} adds. */
    private static final String FORMAT = "jcuda.gpu 1";
    private static final String LIMIT_PROPERTY = "jcuda.cache.kernels.bytes";
    private static final long DEFAULT_LIMIT = 256 << 20;
    private static final int SLOTS_IN_MEMORY = 32;

    private static final Map<String, Slot> RECENT = new LinkedHashMap<>(SLOTS_IN_MEMORY, 0.75f, true);

    private CompileCache() {
    }

    private static final class Slot {
        final ReentrantLock lock = new ReentrantLock();
        Binary binary;
    }

    /** {@code onMiss} runs if this call has to compile. */
    static Binary compile(Compiler compiler, Runnable onMiss) {
        List<String> inputs = compiler.inputs();
        if (inputs == null) {
            onMiss.run();
            return compiler.run();
        }
        String key = keyOf(inputs);
        Slot slot = slotFor(key);
        slot.lock.lock();
        try {
            if (slot.binary == null) {
                slot.binary = read(key);
            }
            if (slot.binary == null) {
                onMiss.run();
                slot.binary = compiler.run();
                write(key, slot.binary);
            }
            return slot.binary;
        } finally {
            slot.lock.unlock();
        }
    }

    private static synchronized Slot slotFor(String key) {
        Slot slot = RECENT.computeIfAbsent(key, unused -> new Slot());
        if (RECENT.size() > SLOTS_IN_MEMORY) {
            RECENT.remove(RECENT.keySet().iterator().next());
        }
        return slot;
    }

    private static String keyOf(List<String> inputs) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            digest.update(FORMAT.getBytes(StandardCharsets.UTF_8));
            for (String input : inputs) {
                // No input has a NUL, so none can pass for two.
                digest.update(('\0' + input).getBytes(StandardCharsets.UTF_8));
            }
            return new BigInteger(1, digest.digest()).toString(16);
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JVM has SHA-256", e);
        }
    }

    /** An entry is a checksum and a binary. The checksum covers the key too, so a file under another name is a miss. */
    private static long checksum(String key, byte[] bytes, int start) {
        CRC32 sum = new CRC32();
        sum.update(key.getBytes(StandardCharsets.UTF_8));
        sum.update(bytes, start, bytes.length - start);
        return sum.getValue();
    }

    private static Binary read(String key) {
        try {
            Path file = UserCache.folder("kernels").resolve(key);
            if (Files.size(file) > limit()) {
                return null;
            }
            byte[] bytes = Files.readAllBytes(file);
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
            if (in.readLong() != checksum(key, bytes, Long.BYTES)) {
                return null;
            }
            // A folder that has become read-only still serves, so this must not throw.
            file.toFile().setLastModified(System.currentTimeMillis());
            return Binary.from(in);
        } catch (IOException miss) {
            return null;
        }
    }

    private static void write(String key, Binary binary) {
        try {
            Path folder = UserCache.folder("kernels");
            byte[] bytes = binary.toBytes();
            Path unfinished = Files.createTempFile(folder, "writing-", "");
            try {
                try (OutputStream out = Files.newOutputStream(unfinished)) {
                    out.write(ByteBuffer.allocate(Long.BYTES).putLong(checksum(key, bytes, 0)).array());
                    out.write(bytes);
                }
                Files.move(unfinished, folder.resolve(key), StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(unfinished);
            }
            removeLeastRecent(folder);
        } catch (IOException | DirectoryIteratorException unwritable) {
            // The next process compiles again.
        }
    }

    private static void removeLeastRecent(Path folder) throws IOException {
        Map<Path, BasicFileAttributes> entries = new HashMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, Files::isRegularFile)) {
            for (Path file : files) {
                entries.put(file, Files.readAttributes(file, BasicFileAttributes.class));
            }
        }
        List<Path> newestFirst = new ArrayList<>(entries.keySet());
        newestFirst.sort(Comparator.<Path, FileTime>comparing(file -> entries.get(file).lastModifiedTime()).reversed());
        long room = limit();
        for (Path file : newestFirst) {
            room -= entries.get(file).size();
            if (room < 0) {
                Files.deleteIfExists(file);
            }
        }
    }

    private static long limit() {
        return Math.min(Long.getLong(LIMIT_PROPERTY, DEFAULT_LIMIT), Integer.MAX_VALUE / 2);
    }
}
