package sandlab.grid;

/** The cells no further than {@code radius} from the cell at the centre. */
public record Circle(double centreX, double centreY, double radius) implements Shape {
    @Override
    public Rect bounds() {
        return Rect.covering(centreX - radius, centreY - radius, centreX + radius, centreY + radius);
    }

    @Override
    public boolean contains(int x, int y) {
        double dx = x - centreX;
        double dy = y - centreY;
        return dx * dx + dy * dy <= radius * radius;
    }
}
