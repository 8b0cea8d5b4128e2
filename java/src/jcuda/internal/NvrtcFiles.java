package jcuda.internal;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.logging.Logger;
import java.util.stream.Stream;
import jcuda.nvrtc.JNvrtc;

/** What a compilation depends on outside the program: the NVRTC in use, and CUDA's headers. Not part of the API. */
public final class NvrtcFiles {
    private static final String KEY = "nvrtc";

    /** One header from each of the packages in which CUDA's headers come. */
    private static final String[] ESSENTIAL_HEADERS = {"cooperative_groups.h", "crt/mma.h", "cuda/std/type_traits"};
    /** CUDA 12's wheels, each of which has a folder of its own beside NVRTC's. */
    private static final String[] WHEELS_WITH_HEADERS = {"cuda_runtime", "cuda_cccl", "cuda_nvcc"};
    /** Where CUDA 13 and conda for Windows put libcu++ and CUB, below the folder of the other headers. */
    private static final String[] NESTED_FOLDERS = {"", "cccl", "targets/x64", "targets/x64/cccl"};

    private static List<Path> includeFolders;

    private NvrtcFiles() {
    }

    /**
     * Returns the folders that have CUDA's headers for the NVRTC in use, in the order to search them. Those of its own
     * installation come first. Those that it lacks come from jcuda-rs-nvrtc or another installation of the same
     * major version, and failing that of the next.
     *
     * @return the folders, of which there may be none
     * @throws UnsatisfiedLinkError if there is no NVRTC
     */
    public static synchronized List<Path> includeFolders() {
        if (includeFolders == null) {
            includeFolders = Collections.unmodifiableList(findIncludeFolders());
        }
        return includeFolders;
    }

    /**
     * Returns a text that changes when an NVRTC is installed, replaced or removed. It does not load NVRTC.
     *
     * @return the text, for a cache's key
     */
    public static String fingerprint() {
        StringJoiner text = new StringJoiner("\n");
        NativeLibrary.require();
        // The system's loader knows of further files, and rewrites its cache when they change.
        for (String name : NativeLibrary.lines(NativeLibrary.filesFound(KEY) + "/etc/ld.so.cache")) {
            File file = new File(name);
            text.add(name + " " + file.length() + " " + file.lastModified());
        }
        try {
            Bundle bundle = Bundle.find(KEY);
            return text.add(bundle == null ? "" : bundle.identity()).toString();
        } catch (IOException e) {
            return text.add(e.toString()).toString();
        }
    }

    private static List<Path> findIncludeFolders() {
        NativeLibrary.require();
        String inUse = NativeLibrary.open(KEY);
        int[] major = {0};
        JNvrtc.nvrtcVersion(major, new int[1]);
        Set<Path> folders = new LinkedHashSet<>(headersOf(inUse, major[0]));
        if (!isComplete(folders)) {
            folders.addAll(bundledHeaders(major[0]));
        }
        for (int version = major[0]; version <= major[0] + 1; version++) {
            for (String other : NativeLibrary.lines(NativeLibrary.filesFound(KEY))) {
                if (!isComplete(folders)) {
                    folders.addAll(headersOf(other, version));
                }
            }
        }
        return new ArrayList<>(folders);
    }

    private static List<Path> bundledHeaders(int major) {
        try {
            String bundle = Bundle.folderOf(KEY);
            return bundle == null ? Collections.emptyList() : headersIn(Paths.get(bundle), major);
        } catch (IOException e) {
            Logger.getLogger("jcuda").warning("The headers of jcuda-rs-nvrtc cannot be used: " + e.getMessage());
            return Collections.emptyList();
        }
    }

    private static boolean isComplete(Set<Path> folders) {
        return Stream.of(ESSENTIAL_HEADERS)
            .allMatch(header -> folders.stream().anyMatch(folder -> Files.exists(folder.resolve(header))));
    }

    /** The include folders that are installed with a library, unless they are of another major version. */
    private static List<Path> headersOf(String library, int major) {
        try {
            // The library is in lib/ or bin/, or in a folder for its architecture below one of those.
            Path root = Paths.get(library).toRealPath().resolve("../..").normalize();
            List<Path> folders = headersIn(root, major);
            return folders.isEmpty() ? headersIn(root.resolve("..").normalize(), major) : folders;
        } catch (IOException | InvalidPathException e) {
            // Headers that cannot be read are as good as absent, and the compiler's log names the one that it misses.
            return Collections.emptyList();
        }
    }

    private static List<Path> headersIn(Path root, int major) throws IOException {
        List<Path> folders = new ArrayList<>();
        if (root.endsWith("cuda_nvrtc")) {
            Stream.of(WHEELS_WITH_HEADERS).forEach(wheel -> folders.add(root.resolveSibling(wheel).resolve("include")));
        } else {
            Stream.of(NESTED_FOLDERS).forEach(nested -> folders.add(root.resolve("include").resolve(nested)));
        }
        boolean match = areOfVersion(folders.get(0), major);
        folders.removeIf(folder -> !match || !Files.isDirectory(folder));
        return folders;
    }

    private static boolean areOfVersion(Path folder, int major) throws IOException {
        Path header = folder.resolve("cuda_runtime_api.h");
        return Files.exists(header) && Files.readAllLines(header, StandardCharsets.ISO_8859_1).stream()
            .anyMatch(line -> line.startsWith("#define CUDART_VERSION") && line.contains(" " + major));
    }
}
