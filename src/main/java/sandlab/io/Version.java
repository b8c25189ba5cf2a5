package sandlab.io;

/** Gives the version number of sandlab, which the build writes into a resource. */
public final class Version {
    private Version() {}

    public static String number() {
        return InputFile.resource("io/version.txt").strip();
    }
}
