package jcuda.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import jcuda.LibUtils;

/** The user's cache, which nobody else may write to, since it holds code that is run later. Not part of the API. */
public final class UserCache {
    static final String PROPERTY = "jcuda.cache.path";

    private static final boolean WINDOWS = LibUtils.calculateOS() == LibUtils.OSType.WINDOWS;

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
        return privateFolder(root(), name);
    }

    /** As {@link #folder}, but among the temporary files, for a user who has no home to write to. */
    static Path temporaryFolder(String name) throws IOException {
        String parent = System.getProperty("jcuda.tmpdir", System.getProperty("java.io.tmpdir"));
        return privateFolder(path(parent), "jcuda-rs-" + name + (WINDOWS ? "" : "-" + user().getName()));
    }

    /** The attributes of a new private folder. On Windows it inherits the access rights of the user's profile. */
    static FileAttribute<?>[] ownerOnly() {
        FileAttribute<?> mode = PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"));
        return WINDOWS ? new FileAttribute<?>[0] : new FileAttribute<?>[] {mode};
    }

    private static Path root() throws IOException {
        String chosen = System.getProperty(PROPERTY, "");
        if (!chosen.isEmpty()) {
            return path(chosen).toAbsolutePath();
        }
        String caches = System.getenv(WINDOWS ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
        if (caches != null && path(caches).isAbsolute()) {
            return path(caches).resolve("jcuda-rs");
        }
        Path home = path(System.getProperty("user.home"));
        if (!home.isAbsolute()) {
            throw new IOException("this user has no home folder");
        }
        return home.resolve(".cache/jcuda-rs");
    }

    private static Path path(String name) throws IOException {
        try {
            return Paths.get(name);
        } catch (InvalidPathException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private static Path privateFolder(Path parent, String name) throws IOException {
        Path folder = parent.toAbsolutePath().resolve(name);
        Files.createDirectories(folder, ownerOnly());
        if (WINDOWS) {
            return folder;
        }
        // Whoever owns a link could aim it elsewhere after this check.
        PosixFileAttributes found = Files.readAttributes(folder, PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        if (!found.owner().equals(user())
            || found.permissions().contains(PosixFilePermission.GROUP_WRITE)
            || found.permissions().contains(PosixFilePermission.OTHERS_WRITE)) {
            throw new IOException("another user can write to " + folder);
        }
        return folder;
    }

    /** The property user.name is "?" for a user without an account, as in many containers. */
    private static UserPrincipal user() throws IOException {
        return Files.getOwner(Paths.get("/proc/self"));
    }
}
