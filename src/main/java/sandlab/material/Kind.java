package sandlab.material;

/** How a material moves. */
public enum Kind {
    /** Never moves. */
    SOLID,
    /** Falls and slides. */
    POWDER,
    /** Falls, slides and flows sideways. */
    LIQUID,
    /** A liquid upside down. */
    GAS;

    public boolean isFluid() {
        return this == LIQUID || this == GAS;
    }
}
