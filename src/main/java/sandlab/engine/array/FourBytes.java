package sandlab.engine.array;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads the bytes of four neighbouring cells as one int, with a single instruction. The first byte is the lowest. */
final class FourBytes {
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private FourBytes() {}

    static int read(byte[] bytes, int first) {
        return (int) INTS.get(bytes, first);
    }
}
