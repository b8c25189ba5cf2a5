package sandlab.io;

public final class Version {
    private Version() {}

    public static String number() {
        return InputFile.resource("io/version.txt").strip();
    }
}
