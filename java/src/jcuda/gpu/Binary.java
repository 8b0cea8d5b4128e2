package jcuda.gpu;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/** What a compile gives. */
final class Binary {
    /** A cubin or PTX. */
    final byte[] code;
    final String log;
    /** The mangled name for each expression that the compile was asked about. */
    final Map<String, String> symbols;
    /** Whether its kernels use {@code __device__} variables, through which they may talk to each other. */
    final boolean hasDeviceVariables;

    Binary(byte[] code, String log, Map<String, String> symbols, boolean hasDeviceVariables) {
        this.code = code;
        this.log = log;
        this.symbols = symbols;
        this.hasDeviceVariables = hasDeviceVariables;
    }

    /** For code that came compiled. */
    Binary(byte[] code) {
        this(code, "", Collections.emptyMap(), false);
    }

    byte[] toBytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        write(out, code);
        write(out, log.getBytes(StandardCharsets.UTF_8));
        out.writeBoolean(hasDeviceVariables);
        out.writeInt(symbols.size());
        for (Map.Entry<String, String> symbol : symbols.entrySet()) {
            out.writeUTF(symbol.getKey());
            out.writeUTF(symbol.getValue());
        }
        return bytes.toByteArray();
    }

    static Binary from(DataInputStream in) throws IOException {
        byte[] code = read(in);
        String log = new String(read(in), StandardCharsets.UTF_8);
        boolean hasDeviceVariables = in.readBoolean();
        Map<String, String> symbols = new HashMap<>();
        for (int count = in.readInt(); count > 0; count--) {
            symbols.put(in.readUTF(), in.readUTF());
        }
        return new Binary(code, log, symbols, hasDeviceVariables);
    }

    private static void write(DataOutputStream out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static byte[] read(DataInputStream in) throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return bytes;
    }
}
