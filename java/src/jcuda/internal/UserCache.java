package jcuda.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import jcuda.LibUtils;

/** The user's cache, which nobody else may write to, since it holds code that is run later. Not part of the API. */
public final class UserCache {
    static final String PROPERTY = "jcuda.cache.path";

    private static final Set<PosixFilePermission> OWNER_ONLY = PosixFilePermissions.fromString("rwx------");

    private UserCache() {
    }

    /**
     * Returns a folder of the cache, which is made if it is absent. Anything in it may be deleted between two runs.
     *
     * @param name the folder's name
     * @return its absolute path
     * @throws IOException if it cannot be made, or if another user could write to it
     */
    public static Path folder(String name) throws IOException {
        try {
            return privateFolder(root().resolve(name).toAbsolutePath());
        } catch (InvalidPathException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private static Path root() {
        String chosen = System.getProperty(PROPERTY);
        if (chosen != null) {
            return Paths.get(chosen);
        }
        String caches = System.getenv(isWindows() ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
        return caches != null && Paths.get(caches).isAbsolute()
            ? Paths.get(caches, "jcuda-rs")
            : Paths.get(System.getProperty("user.home"), ".cache", "jcuda-rs");
    }

    private static Path privateFolder(Path folder) throws IOException {
        if (isWindows()) {
            // The folder inherits the access rights of the user's profile.
            return Files.createDirectories(folder);
        }
        Files.createDirectories(folder, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
        PosixFileAttributes found = Files.readAttributes(folder, PosixFileAttributes.class);
        // The property user.name is "?" for a user without an account, as in many containers.
        if (!found.owner().equals(Files.getOwner(Paths.get("/proc/self")))
            || found.permissions().contains(PosixFilePermission.GROUP_WRITE)
            || found.permissions().contains(PosixFilePermission.OTHERS_WRITE)) {
            throw new IOException("another user can write to " + folder);
        }
        return folder;
    }

    private static boolean isWindows() {
        return LibUtils.calculateOS() == LibUtils.OSType.WINDOWS;
    }
}
