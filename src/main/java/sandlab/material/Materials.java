package sandlab.material;

import java.util.List;
import java.util.Optional;

/** The materials of one scenario, in the order of their ids. The first is empty. */
public record Materials(List<Material> all) {
    public Materials {
        all = List.copyOf(all);
    }

    public int count() {
        return all.size();
    }

    public Material get(int id) {
        return all.get(id);
    }

    /** Every material but empty. */
    public List<Material> matter() {
        return all.subList(1, all.size());
    }

    public Optional<Material> named(String name) {
        return all.stream()
                .filter(material -> material.name().equalsIgnoreCase(name))
                .findFirst();
    }
}
