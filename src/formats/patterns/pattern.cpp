#include "formats/patterns/pattern.hpp"

#include "core/text.hpp"

namespace calclife {

namespace {

point centring(const pattern& source, const universe_setup& setup) {
    const rect box = source.cells.bounds();
    if (!setup.edges.infinite() && (box.width > setup.space().width || box.height > setup.space().height))
        throw error(fault::pattern_needs_other_range, "pattern_does_not_fit", box.width, box.height,
                    setup.width, setup.height);
    if (!source.bounds || !source.bounds->suits({setup.width, setup.height}))
        return point{(setup.width - box.width) / 2, (setup.height - box.height) / 2} - box.corner();
    const point middle{setup.width / 2, setup.height / 2};
    if (source.positioned && setup.space().holds(box.moved(middle)))
        return middle;
    return middle - point{box.width / 2, box.height / 2} - box.corner();
}

} // namespace

void check_states(const pattern& source, const rule_spec& rule) {
    const state_counts& counts = source.cells.counts();
    for (int value = 1; value < max_states; ++value)
        if (counts[value] != 0 && !rule.has_state(value))
            throw error("pattern_state_not_in_rule", value, text::excerpt(rule.name));
}

point placement(const pattern& source, const universe_setup& setup) {
    point offset = centring(source, setup);
    if (!setup.rule || !setup.rule->depends_on_parity() || (source.bounds && source.positioned))
        return offset;
    // An odd move would change the pattern's future.
    const rect box = source.cells.bounds().moved(offset);
    offset = offset + point{(offset.x & 1) * (box.x > 0 ? -1 : 1), (offset.y & 1) * (box.y > 0 ? -1 : 1)};
    if (!setup.space().holds(source.cells.bounds().moved(offset)))
        throw error(fault::pattern_needs_other_range, "pattern_does_not_fit", box.width + 1, box.height + 1,
                    setup.width, setup.height);
    return offset;
}

} // namespace calclife
