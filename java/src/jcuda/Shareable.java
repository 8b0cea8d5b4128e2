package jcuda;

/**
 * Marks the objects whose content means something to another process: IPC handles, and the export data of an
 * allocation from a pool. {@link Interop} gets and sets their bytes. Programs do not implement it.
 */
public interface Shareable {
}
