package sandlab.material;

/** How a material moves. */
public enum Kind {
    /** Never moves. */
    SOLID,
    /** Falls and slides. */
    POWDER,
    /** Falls, slides and flows sideways. */
    LIQUID,
    /** Moves like a liquid, but upwards. */
    GAS;

    public boolean isFluid() {
        return this == LIQUID || this == GAS;
    }
}
