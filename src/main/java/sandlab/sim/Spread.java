package sandlab.sim;

/** The mean and the standard deviation of the positions of some masses along one axis. Both are NaN if there is no mass. */
record Spread(double mean, double deviation) {
    /** Another cut must lower the variance by more than this, so that rounding does not choose between equal cuts. */
    private static final double LEAST_GAIN = 1e-6;

    /**
     * Measures masses that lie at the centres of the cells 0, 1, 2 and so on.
     *
     * @param isRing whether the last cell is beside the first. The ring is then cut open where that gives the smallest
     *     deviation, so a group of cells has the same spread wherever it is
     */
    static Spread of(double[] masses, boolean isRing) {
        double total = 0;
        double sum = 0;
        double sumOfSquares = 0;
        for (int i = 0; i < masses.length; i++) {
            total += masses[i];
            sum += masses[i] * i;
            sumOfSquares += masses[i] * i * i;
        }
        double mean = sum / total;
        double variance = sumOfSquares / total - mean * mean;
        for (int i = 0; isRing && i < masses.length - 1; i++) {
            // Cutting after cell i moves that cell from the start to the end.
            sum += masses[i] * masses.length;
            sumOfSquares += masses[i] * masses.length * (2 * i + masses.length);
            double otherMean = sum / total;
            double otherVariance = sumOfSquares / total - otherMean * otherMean;
            if (otherVariance < variance - LEAST_GAIN) {
                mean = otherMean;
                variance = otherVariance;
            }
        }
        double centre = mean + 0.5;
        return new Spread(centre >= masses.length ? centre - masses.length : centre, Math.sqrt(Math.max(0, variance)));
    }
}
