package jcuda.tests.unit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** Reads a 64-bit little-endian ELF library's exports, so that the test needs no binutils where it runs. */
final class ElfFile {
    private static final int MAGIC = 0x464c457f;

    // Offsets and sizes, under the names that the ELF specification gives them.
    private static final int E_SHOFF = 40;
    private static final int E_SHNUM = 60;
    private static final int SECTION_SIZE = 64;
    private static final int SH_TYPE = 4;
    private static final int SH_OFFSET = 24;
    private static final int SH_SIZE = 32;
    private static final int SH_LINK = 40;
    private static final int SHT_DYNSYM = 11;
    private static final int SYMBOL_SIZE = 24;
    private static final int ST_SHNDX = 6;
    private static final int SHN_UNDEF = 0;

    private final ByteBuffer bytes;

    ElfFile(Path file) throws IOException {
        bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
        assertEquals(MAGIC, bytes.getInt(0), file + " is not an ELF file");
    }

    /** The dynamic symbols that the library defines. */
    Set<String> exports() {
        int table = dynamicSymbolSection();
        int names = offsetAt(section(bytes.getInt(table + SH_LINK)) + SH_OFFSET);
        int start = offsetAt(table + SH_OFFSET);
        Set<String> exports = new HashSet<>();
        for (int symbol = start; symbol < start + offsetAt(table + SH_SIZE); symbol += SYMBOL_SIZE) {
            if (bytes.getShort(symbol + ST_SHNDX) != SHN_UNDEF) {
                exports.add(stringAt(names + bytes.getInt(symbol)));
            }
        }
        return exports;
    }

    private int dynamicSymbolSection() {
        for (int index = 0; index < bytes.getShort(E_SHNUM); index++) {
            if (bytes.getInt(section(index) + SH_TYPE) == SHT_DYNSYM) {
                return section(index);
            }
        }
        throw new AssertionError("The library has no dynamic symbols");
    }

    private int section(int index) {
        return offsetAt(E_SHOFF) + index * SECTION_SIZE;
    }

    private int offsetAt(int position) {
        return Math.toIntExact(bytes.getLong(position));
    }

    private String stringAt(int position) {
        StringBuilder text = new StringBuilder();
        for (int i = position; bytes.get(i) != 0; i++) {
            text.append((char) bytes.get(i));
        }
        return text.toString();
    }
}
